package dev.bugline.cli.eval;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bugline.events.RawReport;
import dev.bugline.events.Report;
import dev.bugline.intake.Intake;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report as intake read it, with the commit before its fix and the files that the fix changed. */
record FixedBug(Path set, String id, String repository, String commit, Item item, Set<String> files) {
    static List<FixedBug> read(Path file, Intake intake) {
        List<FixedBug> bugs = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file);
                MappingIterator<JsonNode> rows =
                        new ObjectMapper().readerFor(JsonNode.class).readValues(in)) {
            while (rows.hasNextValue()) {
                bugs.add(of(file, bugs.size() + 1, rows.nextValue(), intake));
            }
        } catch (JsonProcessingException e) {
            throw new BuglineException("%s: row %d is not valid JSON.".formatted(file, bugs.size() + 1), e);
        } catch (IOException e) {
            throw new BuglineException(
                    file + ": " + (e instanceof NoSuchFileException ? "no such file" : Failures.describe(e)), e);
        }
        if (bugs.isEmpty()) {
            throw new BuglineException(file + ": has no rows.");
        }
        return bugs;
    }

    private static FixedBug of(Path file, int number, JsonNode row, Intake intake) {
        Set<String> files =
                row.path("files").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
        if (files.isEmpty()
                || Stream.of("id", "repo", "commit")
                        .anyMatch(name -> row.path(name).asText("").isBlank())) {
            throw new BuglineException("%s: row %d needs an \"id\", a \"repo\", a \"commit\" and a list of \"files\"."
                    .formatted(file, number));
        }
        RawReport raw = RawReport.newBuilder()
                .setTitle(row.path("title").asText(""))
                .setBody(row.path("body").asText(""))
                .build();
        return new FixedBug(
                file,
                row.path("id").asText(),
                row.path("repo").asText(),
                row.path("commit").asText(),
                intake.read(file + ":" + number, raw),
                files);
    }

    /** Throws when intake took no report from the row, which then counts as a miss. */
    Report report() {
        if (item instanceof Item.Accepted accepted) {
            return Report.newBuilder(accepted.report()).setCommit(commit).build();
        }
        throw new BuglineException(item instanceof Item.Refused refused ? refused.reason() : "intake skipped it");
    }
}
