package dev.bugline.simulator;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Compares Cloud traffic with Atlassian's OpenAPI document and ADF schema, when the system property
 * {@code bugline.shared} names a folder that holds them. A violation is recorded and changes no reply.
 */
public final class Contract {
    private static final Map<String, AtlassianDocuments> LOADED = new ConcurrentHashMap<>();

    private final String folder = System.getProperty("bugline.shared", "");
    private final Queue<String> violations = new ConcurrentLinkedQueue<>();
    private volatile boolean enabled = !folder.isBlank();
    private volatile boolean includesReplies;

    Contract() {}

    public boolean isChecked() {
        return enabled;
    }

    /** For load runs: the checks cost more than all the rest of a call. */
    public void switchOff() {
        enabled = false;
    }

    /** What broke the documents so far, and any failure of the simulator itself. */
    public List<String> violations() {
        return List.copyOf(violations);
    }

    void includeReplies() {
        includesReplies = true;
    }

    void checkRequest(Request request) {
        if (enabled && request.version() == 3) {
            documents().faultsOfRequest(request).forEach(fault -> report(request, fault));
        }
    }

    void checkReply(Request request, Reply reply) {
        if (enabled && includesReplies && request.version() == 3) {
            documents().faultsOfReply(request, reply).forEach(fault -> report(request, "reply: " + fault));
        }
    }

    void report(Request request, String fault) {
        violations.add(request.method + " " + request.uri.getPath() + ": " + fault);
    }

    private AtlassianDocuments documents() {
        return LOADED.computeIfAbsent(folder, unused -> new AtlassianDocuments(Path.of(folder, "jira")));
    }
}
