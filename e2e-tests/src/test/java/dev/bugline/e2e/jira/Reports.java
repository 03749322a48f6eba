package dev.bugline.e2e.jira;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Streams;
import dev.bugline.e2e.harness.User;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** Rows for {@code bugline file}. */
final class Reports {
    /** Whether to run at full size, and to hold the runs to their times: {@code -Dbugline.faults=full}. */
    static final boolean FULL = System.getProperty("bugline.faults", "").equals("full");

    private static final ObjectMapper JSON = new ObjectMapper();

    private Reports() {}

    static ObjectNode row(String id, String title) {
        return JSON.createObjectNode()
                .put("id", id)
                .put("title", title)
                .put("body", "Seen on the page of " + title + ".");
    }

    /** Each is a problem of its own. */
    static List<ObjectNode> made(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> row("R-" + number, "Widget " + Integer.toString(number, 26) + "x will not save"))
                .toList();
    }

    /** The first of the Titanium tracker. */
    static List<ObjectNode> real(int count) throws IOException {
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(User.shared("data/duplicates/titanium.jsonl.gz")))) {
            return Streams.stream(JSON.readerFor(ObjectNode.class).<ObjectNode>readValues(in))
                    .limit(count)
                    .toList();
        }
    }

    static String write(User user, String name, List<ObjectNode> rows) throws IOException {
        return user.write(name, rows.stream().map(row -> row + "\n").collect(Collectors.joining()));
    }
}
