package dev.bugline.intake.domain.report;

import com.google.common.base.Strings;
import com.google.common.base.Utf8;
import dev.bugline.events.Citation;
import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Trace;
import dev.bugline.intake.domain.Citations;
import dev.bugline.intake.domain.DateOrder;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.PluginFormat;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.outline.Meaning;
import dev.bugline.intake.domain.trace.Traces;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scrubs each text of a candidate once, and makes an item of it. Safe for many threads. */
public final class Assembler {
    /** What is kept of an item that was refused. */
    private static final int CONTENT_CHARACTERS = 64 * 1024;

    /** What is scrubbed beyond a cut, so that a secret across it is still seen whole. */
    private static final int MARGIN = 16 * 1024;

    private static final int DETAIL_CHARACTERS = 100;
    private static final int MAX_LINK = 2000;
    private static final int OPENING_CHARACTERS = 16 * 1024;

    private final Scrubber scrubber;
    private final DateOrder dateOrder;

    public Assembler(Scrubber scrubber, DateOrder dateOrder) {
        this.scrubber = scrubber;
        this.dateOrder = dateOrder;
    }

    /** Text as every later step sees it. */
    public String scrub(String text) {
        return text.isEmpty() ? text : scrubber.scrub(Texts.clean(text));
    }

    public Item assemble(String source, Candidate candidate) {
        if (!candidate.refusal.isEmpty()) {
            return refuse(source, candidate, candidate.refusal);
        }
        if (!candidate.skipReason.isEmpty()) {
            return new Item.Skipped(
                    line(source, MAX_LINK),
                    optional(candidate.sourceId),
                    field(candidate.title),
                    field(candidate.skipReason));
        }
        if (!candidate.mayShorten && candidate.title.length() + candidate.body.length() > 2 * Limits.REPORT_BYTES) {
            return refuse(source, candidate, Limits.REPORT_TOO_LARGE);
        }
        String detail = line(candidate.titleDetail, DETAIL_CHARACTERS);
        String title = Texts.oneLine(scrub(candidate.title)) + (detail.isEmpty() ? "" : ": " + detail);
        String text = scrub(candidate.body);
        List<Piece> pieces = new ArrayList<>();
        if (title.length() > Limits.FIELD_CHARACTERS) {
            text = title + "\n\n" + text;
        }
        if (candidate.mayShorten && Utf8.encodedLength(text) > Limits.REPORT_BYTES / 2) {
            String opening = Texts.shorten(text, OPENING_CHARACTERS);
            pieces.add(new Piece(
                    SectionKind.LOG,
                    "The rest, shortened",
                    Piece.Style.CODE,
                    Excerpt.of(text.substring(opening.length() - 1))));
            text = opening;
        }
        candidate.pieces.forEach(piece -> pieces.add(scrubbed(piece)));
        long bytes = Utf8.encodedLength(text)
                + pieces.stream()
                        .mapToLong(piece -> Utf8.encodedLength(piece.heading() + piece.text()))
                        .sum();
        if (bytes > Limits.REPORT_BYTES) {
            return refuse(source, candidate, Limits.REPORT_TOO_LARGE);
        }
        return accept(source, candidate, title, Content.of(title, text.stripTrailing(), pieces, candidate.dialect));
    }

    public Item refuse(String source, Candidate candidate, String reason) {
        String content = candidate.title.isEmpty() ? candidate.body : candidate.title + "\n\n" + candidate.body;
        return new Item.Refused(
                line(source, MAX_LINK),
                optional(candidate.sourceId),
                line(reason, MAX_LINK),
                bounded(content, CONTENT_CHARACTERS));
    }

    private Item accept(String source, Candidate candidate, String givenTitle, Content content) {
        String title = content.masthead().title();
        title = Texts.shorten(
                title.isEmpty() ? Texts.firstOf(Titles.derive(content), givenTitle) : title, Limits.FIELD_CHARACTERS);
        String jiraKey = candidate.jiraKey.isBlank() ? "" : Statements.jiraKey(field(candidate.jiraKey));
        if (title.isEmpty()) {
            return refuse(source, candidate, "has neither a title nor any text");
        }
        if (jiraKey == null) {
            return refuse(
                    source,
                    candidate,
                    "has a " + PluginFormat.JIRA_KEY + " that is not a key such as BUG-12; correct it or take it out");
        }
        Statements statements = new Statements(content);
        String sourceId = optional(candidate.sourceId);
        Instant statedAt = statements.time(field(candidate.created), dateOrder);
        List<String> labels = list(candidate.labels, statements.labels());
        List<String> types = Stream.of(List.of(candidate.type), content.facts().all(Meaning.TYPE), labels)
                .flatMap(List::stream)
                .toList();
        List<Trace> traces = traces(candidate, content);
        Report report = Report.newBuilder()
                .setId(Ids.of(
                        "r", title, content.body(), Objects.toString(sourceId, ""), Objects.toString(statedAt, "")))
                .setSourceId(sourceId)
                .setFormat(candidate.format)
                .setTitle(title)
                .setBody(content.body())
                .setStatedAt(statedAt)
                .setKind(Kinds.of(types, title, content))
                .setPriority(statements.priority(field(candidate.rating), labels, title, candidate.fallbackRating))
                .setLabels(labels)
                .setComponents(list(candidate.components, statements.components()))
                .setSections(content.sections())
                .setRemedies(content.remedies())
                .setCitations(citations(candidate, content))
                .setTraces(traces)
                .setMostlyTrace((candidate.failure || content.mostlyTrace())
                        && !traces.isEmpty()
                        && !Traces.cause(traces.get(0)).getType().equals(Traces.UNKNOWN_TYPE))
                .setSourceIdentity(identity(candidate.identity))
                .setJiraKey(Strings.emptyToNull(jiraKey))
                .setLink(link(candidate.link))
                .setEnvironment(Strings.emptyToNull(statements.environment(field(candidate.environment))))
                .setCommit(Strings.emptyToNull(statements.commit(field(candidate.commit))))
                .build();
        List<String> warnings = new ArrayList<>(statements.warnings());
        candidate.warnings.forEach(warning -> warnings.add(line(warning, MAX_LINK)));
        return new Item.Accepted(line(source, MAX_LINK), report, optional(candidate.repository), List.copyOf(warnings));
    }

    private Piece scrubbed(Piece piece) {
        boolean fenced = piece.style() == Piece.Style.CODE || piece.style() == Piece.Style.TRACE;
        String text = Texts.withoutLeadingBlankLines(scrub(piece.text()));
        return new Piece(piece.kind(), field(piece.heading()), piece.style(), fenced ? Excerpt.of(text) : text);
    }

    private List<Trace> traces(Candidate candidate, Content content) {
        boolean shown = candidate.pieces.stream().anyMatch(piece -> piece.style() == Piece.Style.TRACE);
        List<Trace> traces =
                candidate.trace != null && (shown || content.traces().isEmpty())
                        ? List.of(Traces.map(candidate.trace, this::field, this::scrub, this::scrubbed))
                        : content.traces();
        if (candidate.testClass.isEmpty()) {
            return traces;
        }
        UnaryOperator<Frame> marked = frame -> isIn(frame, candidate.testClass)
                ? Frame.newBuilder(frame).setTest(true).build()
                : frame;
        return traces.stream()
                .map(trace -> Traces.map(trace, name -> name, message -> message, marked))
                .toList();
    }

    private static boolean isIn(Frame frame, String testClass) {
        String function = Objects.toString(frame.getFunction(), "");
        return function.startsWith(testClass + ".") || function.startsWith(testClass + "$");
    }

    private Frame scrubbed(Frame frame) {
        return Frame.newBuilder(frame)
                .setFunction(optional(frame.getFunction()))
                .setPath(optional(frame.getPath()))
                .build();
    }

    private List<Citation> citations(Candidate candidate, Content content) {
        Stream<Citation> given = candidate.citations.stream()
                .map(citation -> Citation.newBuilder(citation)
                        .setPath(field(citation.getPath()))
                        .build());
        return Citations.distinct(
                Stream.concat(given, content.citations().stream()).toList());
    }

    /** Two identities that scrub or shorten to the same text must stay two. */
    private @Nullable String identity(String identity) {
        if (identity.isEmpty()) {
            return null;
        }
        return field(identity).equals(identity)
                ? identity
                : identity.substring(0, identity.indexOf(':') + 1) + Ids.of("h", identity);
    }

    private @Nullable String link(String address) {
        String link = line(address, MAX_LINK);
        return (link.startsWith("https://") || link.startsWith("http://")) && !link.contains(" ") && !link.endsWith("…")
                ? link
                : null;
    }

    private List<String> list(List<String> given, List<String> fromProse) {
        if (given.isEmpty() && fromProse.isEmpty()) {
            return List.of();
        }
        return Stream.concat(
                        given.stream().limit(Limits.LIST_ENTRIES).map(this::field),
                        fromProse.stream().map(entry -> Texts.shorten(entry, Limits.FIELD_CHARACTERS)))
                .filter(entry -> !entry.isEmpty())
                .distinct()
                .limit(Limits.LIST_ENTRIES)
                .toList();
    }

    private @Nullable String optional(@Nullable String text) {
        return text == null ? null : Strings.emptyToNull(field(text));
    }

    private String field(String text) {
        return line(text, Limits.FIELD_CHARACTERS);
    }

    private String line(String text, int maxCharacters) {
        return text.isEmpty() ? text : Texts.oneLine(bounded(text, maxCharacters));
    }

    private String bounded(String text, int maxCharacters) {
        return Texts.shorten(scrub(Texts.shorten(text, maxCharacters + MARGIN)), maxCharacters);
    }
}
