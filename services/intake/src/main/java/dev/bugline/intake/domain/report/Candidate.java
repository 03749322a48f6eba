package dev.bugline.intake.domain.report;

import dev.bugline.events.Citation;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Trace;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a reader found, as it was written and not yet scrubbed. An empty string is a value that was not given. */
public final class Candidate {
    private static final Pattern SARIF_RUNS = Pattern.compile("\"runs\"\\s*+:\\s*+\\[\\s*+\\{");

    final String format;
    final List<Piece> pieces = new ArrayList<>();
    final List<String> labels = new ArrayList<>();
    final List<String> components = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final List<Citation> citations = new ArrayList<>();
    String sourceId = "";
    String title = "";
    String titleDetail = "";
    String body = "";
    String created = "";
    String rating = "";
    String fallbackRating = "";
    String type = "";
    String identity = "";
    String jiraKey = "";
    String link = "";
    String environment = "";
    String commit = "";
    String repository = "";
    String testClass = "";
    String skipReason = "";
    String refusal = "";
    boolean failure;
    boolean mayShorten;

    @Nullable
    Dialect dialect;

    @Nullable
    Trace trace;

    public Candidate(String format) {
        this.format = format;
    }

    public static Candidate skipped(String title, String reason) {
        return new Candidate("").title(title).skip(reason);
    }

    public static Candidate refused(String reason, String content) {
        Candidate candidate = new Candidate("").body(withoutFindings(content));
        candidate.refusal = reason;
        return candidate;
    }

    /** In a SARIF log that could not be read, a secret that a scanner quotes cannot be told from other text. */
    private static String withoutFindings(String content) {
        int results = content.indexOf("\"results\"");
        return results >= 0 && SARIF_RUNS.matcher(content).find() ? content.substring(0, results) : content;
    }

    public Candidate skip(String reason) {
        skipReason = reason;
        return this;
    }

    public Candidate sourceId(String value) {
        sourceId = value;
        return this;
    }

    public Candidate title(String value) {
        title = value;
        return this;
    }

    /** Text of any length whose start completes the title. It is cut after it is scrubbed. */
    public Candidate titleDetail(String value) {
        titleDetail = value;
        return this;
    }

    public Candidate body(String value) {
        body = value;
        return this;
    }

    /** For a format whose markup is known. */
    public Candidate writtenIn(Dialect value) {
        dialect = value;
        return this;
    }

    /** For a body that may be past the limit through no fault of its author, such as a mail's. */
    public Candidate mayShorten() {
        mayShorten = true;
        return this;
    }

    public Candidate created(String value) {
        created = value;
        return this;
    }

    /** A severity or a priority, on any scale. */
    public Candidate rating(String value) {
        rating = value;
        return this;
    }

    /** The rating to use where the report states none of its own. */
    public Candidate fallbackRating(String value) {
        fallbackRating = value;
        return this;
    }

    public Candidate type(String value) {
        type = value;
        return this;
    }

    public Candidate labels(List<String> values) {
        labels.addAll(values);
        return this;
    }

    public Candidate components(List<String> values) {
        components.addAll(values);
        return this;
    }

    /** The source's own identity for the problem. Without a value there is none. */
    public Candidate identity(String source, String value) {
        identity = value.isBlank() ? "" : source + ":" + value.strip();
        return this;
    }

    public Candidate jiraKey(String value) {
        jiraKey = value;
        return this;
    }

    public Candidate link(String value) {
        link = value;
        return this;
    }

    public Candidate environment(String value) {
        environment = value;
        return this;
    }

    public Candidate commit(String value) {
        commit = value;
        return this;
    }

    public Candidate repository(String value) {
        repository = value;
        return this;
    }

    /** A machine's record of one failure, whose trace may stand for it however much else it carries. */
    public Candidate failure() {
        failure = true;
        return type("bug");
    }

    /** The class whose frames are a test's, whatever it is called. */
    public Candidate testClass(String value) {
        testClass = value;
        return this;
    }

    /** The trace to use where the text shows none. */
    public Candidate trace(Trace value) {
        trace = value;
        return this;
    }

    public Candidate cite(Citation citation) {
        citations.add(citation);
        return this;
    }

    public Candidate warn(String warning) {
        warnings.add(warning);
        return this;
    }

    public Candidate prose(SectionKind kind, String heading, String text) {
        return add(new Piece(kind, heading, Piece.Style.PROSE, text));
    }

    public Candidate code(SectionKind kind, String heading, String text) {
        return add(new Piece(kind, heading, Piece.Style.CODE, text));
    }

    /** What the document around this report says. */
    public Candidate context(String text) {
        return add(new Piece(SectionKind.OTHER, "From the same document", Piece.Style.CONTEXT, text));
    }

    /** A trace that came as data, with the text that shows it. */
    public Candidate shownTrace(Trace value, String text) {
        return trace(value).add(new Piece(SectionKind.LOG, "Stack trace", Piece.Style.TRACE, text));
    }

    /** Names whose values are blank are left out. */
    public Candidate facts(SectionKind kind, String heading, Map<String, String> facts) {
        String lines = facts.entrySet().stream()
                .filter(fact -> !fact.getValue().isBlank())
                .map(fact -> Texts.oneLine(fact.getKey() + ": " + fact.getValue()))
                .collect(Collectors.joining("\n"));
        return add(new Piece(kind, heading, Piece.Style.LIST, lines));
    }

    private Candidate add(Piece piece) {
        if (!piece.text().isBlank()) {
            pieces.add(piece);
        }
        return this;
    }
}
