package dev.bugline.intake.domain;

import dev.bugline.events.Report;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of one item of an input. Every string in it is scrubbed. */
public sealed interface Item {
    /** Its place for people: "bugs.jsonl:17", or just the name of a file that is one report. */
    String source();

    /** A report, with the repository that its sender names and what a person should know about how it was read. */
    record Accepted(String source, Report report, @Nullable String repository, List<String> warnings) implements Item {}

    /** An item that needs no ticket, such as a passed test. */
    record Skipped(String source, @Nullable String sourceId, String title, String reason) implements Item {}

    /** An item that could not be read. The content is its text, or the start of it. */
    record Refused(String source, @Nullable String sourceId, String reason, String content) implements Item {}
}
