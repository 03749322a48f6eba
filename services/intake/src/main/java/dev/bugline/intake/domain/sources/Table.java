package dev.bugline.intake.domain.sources;

import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Priorities;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Dialect;
import dev.bugline.intake.domain.outline.Meaning;
import dev.bugline.intake.domain.outline.Vocabulary;
import dev.bugline.intake.domain.report.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table's header, which gives each row under it its meaning. The order of the columns changes nothing. */
public final class Table {
    private record Cell(int index, int rank) {}

    private record Extra(int index, String name, Meaning meaning) {}

    private static final Set<String> CLOSED = Texts.setOf("""
            closed, done, resolved, fixed, complete, completed, verified, cancelled, canceled, rejected, declined, duplicate
            wont fix, wontfix, wont do, invalid, cerrado, cerrada, resuelto, resuelta, hecho, listo, finalizado, finalizada
            terminado, cancelado, cancelada, rechazado, rechazada, duplicado, duplicada
            """);
    private static final Set<String> UNRESOLVED = Texts.setOf("unresolved, sin resolver, no resuelta, no resuelto");
    private static final Set<String> TOTALS = Texts.setOf("total, totals, grand total, subtotal, sum, totales, suma");
    private static final Set<String> JIRA_KEYS = Texts.setOf("issuekey, clavedeincidencia");
    private static final Pattern CUSTOM_FIELD = Pattern.compile("^(?:custom field|campo personalizado) ");
    private static final Pattern JIRA_COMMENT = Pattern.compile("(\\d[^;\\n]{5,40}+);[^;\\n]{0,130}+;");

    private final List<String> header;
    private final boolean jira;
    private final Map<Column, List<Cell>> columns = new EnumMap<>(Column.class);
    private final List<Extra> extras = new ArrayList<>();

    public Table(List<String> header) {
        this.header = header;
        this.jira = header.stream()
                .anyMatch(name -> JIRA_KEYS.contains(Texts.key(name).replace(" ", "")));
        for (int index = 0; index < header.size(); index++) {
            String key = Texts.key(header.get(index));
            String name = CUSTOM_FIELD.matcher(key).replaceFirst("");
            Column.Named named = Column.named(name);
            Meaning meaning =
                    Vocabulary.exact(name) == Meaning.UNKNOWN ? Vocabulary.loose(name) : Vocabulary.exact(name);
            if (named != null && (name.equals(key) || named.column() == Column.RATING)) {
                columns.computeIfAbsent(named.column(), unused -> new ArrayList<>())
                        .add(new Cell(index, named.rank()));
            } else if (!jira || isStory(meaning, name)) {
                extras.add(
                        new Extra(index, name.isEmpty() ? "Column " + (index + 1) : Texts.capitalise(name), meaning));
            }
        }
        columns.values().forEach(cells -> cells.sort(Comparator.comparingInt(Cell::rank)));
        extras.sort(Comparator.comparing(Extra::meaning).thenComparing(Extra::name));
    }

    /** The rest of Jira's many columns is its own bookkeeping. */
    private static boolean isStory(Meaning meaning, String name) {
        boolean bookkeeping = name.startsWith("fix version")
                || name.startsWith("log work")
                || name.contains("link")
                || name.contains("time");
        return meaning.kind() != SectionKind.OTHER && !bookkeeping;
    }

    /** How many of its columns are known, or 0 if none holds a title or a body, and so it is no header. */
    public int knownColumns() {
        return columns.containsKey(Column.TITLE) || columns.containsKey(Column.BODY) ? columns.size() : 0;
    }

    public int width() {
        return header.size();
    }

    /** Exports that were joined end to end repeat it. */
    public boolean isHeader(List<String> row) {
        return header.equals(row);
    }

    public Candidate read(List<String> row) {
        // A spreadsheet writes a whole number as 7.0.
        String id = first(row, Column.ID).replaceFirst("^(\\d++)\\.0$", "$1");
        String title = first(row, Column.TITLE);
        if (row.stream().skip(width()).anyMatch(cell -> !cell.isBlank())) {
            String reason = "has %d cells under a header of %d; put quotes around a cell that holds the separator"
                    .formatted(row.size(), width());
            return Candidate.refused(reason, String.join("\t", row)).sourceId(id);
        }
        String body = String.join(
                "\n\n",
                Stream.concat(all(row, Column.BODY), all(row, Column.TITLE).skip(1))
                        .toList());
        String opening =
                row.stream().filter(cell -> !cell.isBlank()).findFirst().orElse("");
        if (TOTALS.contains(Texts.key(opening)) && body.chars().noneMatch(Character::isLetter)) {
            return Candidate.skipped(opening, "is a row of totals");
        }
        if (title.isEmpty() && body.isEmpty()) {
            return Candidate.refused("has neither a title nor a description", String.join("\t", row))
                    .sourceId(id);
        }
        Candidate candidate = new Candidate(jira ? "jira-csv" : "csv")
                .sourceId(id)
                .title(title)
                .body(body)
                .created(first(row, Column.CREATED))
                .rating(all(row, Column.RATING)
                        .filter(value -> Priorities.of(value).isPresent())
                        .findFirst()
                        .orElse(first(row, Column.RATING)))
                .type(first(row, Column.TYPE))
                .labels(entries(row, Column.LABELS))
                .components(entries(row, Column.COMPONENTS))
                .link(first(row, Column.LINK))
                .skip(skipReason(row));
        addExtras(row, candidate);
        all(row, Column.COMMENT).forEach(comment -> addComment(comment, candidate));
        return jira ? candidate.writtenIn(Dialect.WIKI) : candidate;
    }

    private void addExtras(List<String> row, Candidate candidate) {
        Map<String, String> environment = new TreeMap<>();
        Map<String, String> others = new TreeMap<>(Map.of("Link", first(row, Column.LINK)));
        for (Extra extra : extras) {
            String value = cell(row, extra.index());
            SectionKind kind = extra.meaning().kind();
            if (value.contains("\n") || !(extra.meaning().isFact() || extra.meaning() == Meaning.UNKNOWN)) {
                // The name goes with an unknown value, which may be a secret that only its name betrays.
                boolean unknown = extra.meaning() == Meaning.UNKNOWN;
                candidate.prose(kind, unknown ? "" : extra.name(), unknown ? extra.name() + ": " + value : value);
            } else if (!value.isEmpty()) {
                (kind == SectionKind.ENVIRONMENT ? environment : others)
                        .merge(extra.name(), value, (one, another) -> one + ", " + another);
            }
        }
        candidate.facts(SectionKind.ENVIRONMENT, "", environment).facts(SectionKind.OTHER, "Details", others);
    }

    private static void addComment(String comment, Candidate candidate) {
        Matcher signed = JIRA_COMMENT.matcher(comment);
        boolean dated = signed.lookingAt();
        candidate.prose(
                SectionKind.OTHER,
                dated ? "Comment of " + signed.group(1) : "Comment",
                comment.substring(dated ? signed.end() : 0));
    }

    private String skipReason(List<String> row) {
        String status = first(row, Column.STATUS);
        String resolution = first(row, Column.RESOLUTION);
        if (CLOSED.contains(Texts.key(status)) || CLOSED.contains(Texts.key(first(row, Column.STATUS_CATEGORY)))) {
            return "is closed: its status is " + Texts.firstOf(status, first(row, Column.STATUS_CATEGORY));
        }
        boolean resolved = jira
                ? !Priorities.isUnrated(resolution) && !UNRESOLVED.contains(Texts.key(resolution))
                : CLOSED.contains(Texts.key(resolution));
        return resolved && !Texts.key(status).matches("reopened|reabiert[oa]")
                ? "is closed: its resolution is " + resolution
                : "";
    }

    private List<String> entries(List<String> row, Column column) {
        return all(row, column)
                .flatMap(list -> Texts.entries(list).stream())
                .sorted()
                .toList();
    }

    private String first(List<String> row, Column column) {
        return all(row, column).findFirst().orElse("");
    }

    private Stream<String> all(List<String> row, Column column) {
        return columns.getOrDefault(column, List.of()).stream()
                .map(cell -> cell(row, cell.index()))
                .filter(value -> !value.isEmpty());
    }

    private static String cell(List<String> row, int index) {
        return index < row.size() ? Texts.clean(row.get(index)).strip() : "";
    }
}
