package dev.bugline.platform.domain.scrub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

/** Counts what the scrubber removes from public bug reports, and lists it in target/scrub-hits.txt to be read. */
class RealReportsTest {
    private static final List<String> SETS = List.of(
            "duplicates/hadoop.jsonl.gz",
            "duplicates/seamonkey.jsonl.gz",
            "duplicates/titanium.jsonl.gz",
            "locate/multi.jsonl",
            "locate/swe-lite.jsonl");
    private static final Pattern HOME = Pattern.compile("(?i)(?:users|home|settings)[/\\\\]");
    private static final int SECRET_HITS = 213;
    private static final int CONTEXT = 40;

    private record Hit(String place, boolean home, String inContext) {}

    @Test
    void shouldRemoveNoMoreThanWasLabelled() throws IOException {
        String shared = System.getProperty("bugline.shared");
        assumeTrue(shared != null, "needs the public data sets");
        List<Hit> hits = new ArrayList<>();
        int reports = 0;
        for (String set : SETS) {
            for (JsonNode report : read(Path.of(shared, "data", set))) {
                hits.addAll(hits(report));
                reports++;
            }
        }

        Files.write(
                Path.of("target", "scrub-hits.txt"),
                hits.stream().map(hit -> hit.place() + "\t" + hit.inContext()).toList(),
                UTF_8);
        Set<String> labelledFalse = Samples.lines("false-hits.txt").collect(Collectors.toSet());
        long homes = hits.stream().filter(Hit::home).count();
        long falseHits =
                hits.stream().map(Hit::place).filter(labelledFalse::contains).count();
        System.out.printf(
                "%d reports: %d home folders, %d secrets, %d false hits%n",
                reports, homes, hits.size() - homes, falseHits);
        assertThat(hits.size() - homes)
                .as("secrets; if this changes, read the list and label it again")
                .isEqualTo(SECRET_HITS);
        assertThat(falseHits).as("false hits that still occur").isEqualTo(labelledFalse.size());
    }

    private static List<JsonNode> read(Path set) throws IOException {
        try (InputStream file = Files.newInputStream(set);
                InputStream rows = set.toString().endsWith(".gz") ? new GZIPInputStream(file) : file) {
            return new ObjectMapper()
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(rows)
                    .readAll();
        }
    }

    private static List<Hit> hits(JsonNode report) {
        String text = report.path("title").asText() + "\n" + report.path("body").asText();
        List<Hit> hits = new ArrayList<>();
        for (Scan.Removal removal : new Scrubber(List.of()).find(text).removals()) {
            int start = removal.start();
            int end = removal.end();
            String inContext = "%s⟦%s⟧%s"
                    .formatted(
                            text.substring(Math.max(0, start - CONTEXT), start),
                            text.substring(start, end),
                            text.substring(end, Math.min(text.length(), end + CONTEXT)));
            hits.add(new Hit(
                    report.path("id").asText() + "@" + start,
                    HOME.matcher(text.substring(start, end)).find(),
                    inContext.replaceAll("[\\s\\p{Cs}]+", " ")));
        }
        return hits;
    }
}
