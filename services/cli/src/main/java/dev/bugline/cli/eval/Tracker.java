package dev.bugline.cli.eval;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.RawReport;
import dev.bugline.events.Standing;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.schemas.Topic;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** A tracker's reports, oldest first, and its triagers' duplicate links, which are kept apart from them. */
final class Tracker {
    private final String name;
    private final List<RawReport> rows = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final MutableGraph<String> links =
            GraphBuilder.undirected().allowsSelfLoops(true).build();

    private Tracker(String name) {
        this.name = name;
    }

    static Tracker read(Path file) {
        Tracker tracker = new Tracker(file.toString());
        try (InputStream bytes = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(bytes) : bytes;
                MappingIterator<JsonNode> rows =
                        new ObjectMapper().readerFor(JsonNode.class).readValues(in)) {
            while (rows.hasNextValue()) {
                JsonNode row = rows.nextValue();
                String id = row.path("id").asText("");
                tracker.add(
                        id,
                        row.path("title").asText(""),
                        row.path("body").asText(""),
                        row.path("created").asText(null));
                JsonNode originals = row.path("duplicate_of");
                for (JsonNode original : originals.isValueNode() ? List.of(originals) : originals) {
                    tracker.link(id, original.asText(null));
                }
            }
        } catch (JsonProcessingException e) {
            throw new BuglineException("%s: row %d is not valid JSON.".formatted(file, tracker.rows.size() + 1), e);
        } catch (IOException e) {
            throw new BuglineException(
                    file + ": " + (e instanceof NoSuchFileException ? "no such file" : Failures.describe(e)), e);
        }
        return tracker;
    }

    /** One for each mirrored project. Bugline's own tickets are left out, since the mirror does not keep their text. */
    static List<Tracker> mirrored(Cluster cluster) {
        Map<String, Map<String, IssueMirrored>> scopes = new TreeMap<>();
        Records.readAll(cluster, Topic.TRIAGE_INPUTS, (record, event) -> {
            if (event instanceof IssueMirrored issue) {
                scopes.computeIfAbsent(issue.getScope(), unused -> new TreeMap<>())
                        .put(issue.getIssueId(), issue);
            }
        });
        List<Tracker> trackers = new ArrayList<>();
        scopes.forEach((scope, issues) -> {
            Tracker tracker = new Tracker(scopes.size() == 1 ? "the mirror" : "the mirror of " + scope);
            issues.values().stream()
                    .filter(issue -> issue.getMarker() == null && issue.getStanding() != Standing.GONE)
                    .sorted(Comparator.comparing(IssueMirrored::getCreatedAt))
                    .forEach(issue -> {
                        tracker.add(
                                issue.getKey(),
                                issue.getSummary(),
                                issue.getDescription(),
                                issue.getCreatedAt().toString());
                        tracker.link(issue.getKey(), issue.getDuplicateOf());
                    });
            trackers.add(tracker);
        });
        return trackers;
    }

    String name() {
        return name;
    }

    List<RawReport> rows() {
        return rows;
    }

    /** The earlier rows that links lead to from this one, in either direction and through others. */
    Set<String> duplicateOf(String id) {
        if (!links.nodes().contains(id)) {
            return Set.of();
        }
        return Graphs.reachableNodes(links, id).stream()
                .filter(other -> positions.getOrDefault(other, rows.size()) < positions.getOrDefault(id, 0))
                .collect(Collectors.toSet());
    }

    private void add(String id, String title, String body, @Nullable String created) {
        if (id.isBlank() || positions.putIfAbsent(id, rows.size()) != null) {
            throw new BuglineException(
                    "%s: row %d needs an \"id\" that no other row has.".formatted(name, rows.size() + 1));
        }
        rows.add(RawReport.newBuilder()
                .setId(id)
                .setTitle(title)
                .setBody(body)
                .setCreated(created)
                .build());
    }

    private void link(String id, @Nullable String original) {
        if (original != null && !original.isBlank()) {
            links.putEdge(id, original);
        }
    }
}
