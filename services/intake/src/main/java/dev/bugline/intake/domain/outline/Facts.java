package dev.bugline.intake.domain.outline;

import com.google.common.base.Splitter;
import dev.bugline.events.Priority;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Priorities;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a report states about itself, in labels and tables. What it says of a fix or of another bug is left out. */
public final class Facts {
    private static final Splitter CELLS =
            Splitter.onPattern("(?<!\\\\)[|·•]").trimResults().omitEmptyStrings();
    private static final Splitter COLUMNS = Splitter.onPattern("(?<!\\\\)\\|").trimResults();
    private static final int MAX_VALUES = 20;
    private static final int MAX_LINE = 600;

    private final Map<Meaning, List<String>> values = new EnumMap<>(Meaning.class);

    private Facts() {}

    public static Facts of(List<Part> parts) {
        Facts facts = new Facts();
        boolean afterRemedy = false;
        for (Part part : parts) {
            afterRemedy |= part.kind() == SectionKind.REMEDY;
            // A fix may have a risk and a priority, but never a severity.
            boolean ofRemedy =
                    part.meaning() != Meaning.SEVERITY && part.isWithin(above -> above.kind() == SectionKind.REMEDY);
            if (!ofRemedy && !part.isWithin(above -> above.meaning() == Meaning.ASIDE)) {
                // After the fixes, a risk is theirs unless it stands under the impact.
                facts.read(part, !afterRemedy || part.isWithin(above -> above.meaning() == Meaning.IMPACT));
            }
        }
        return facts;
    }

    /** The plain values, in the report's order. */
    public List<String> all(Meaning meaning) {
        return values.getOrDefault(meaning, List.of());
    }

    public String first(Meaning meaning) {
        return all(meaning).isEmpty() ? "" : all(meaning).get(0);
    }

    public Optional<Priority> rating(Meaning meaning) {
        return all(meaning).stream()
                .flatMap(value -> Priorities.of(value).stream())
                .findFirst();
    }

    private void read(Part part, boolean ownRisk) {
        List<String> rows = new ArrayList<>();
        List<String> own = new ArrayList<>();
        boolean stated = !part.isResumed() && (part.meaning().isFact() || part.meaning() == Meaning.IMPACT);
        for (Line line : part.lines()) {
            String text = line.isCode() || line.text().length() > MAX_LINE
                    ? ""
                    : line.text().strip();
            if (text.startsWith("|")) {
                rows.add(text);
                continue;
            }
            readTable(rows, ownRisk);
            if (text.contains(" | ") || text.contains(" · ") || text.contains(" • ")) {
                CELLS.split(text).forEach(cell -> readPair(cell, ownRisk));
            }
            if (stated && !text.isEmpty() && own.size() < MAX_VALUES) {
                own.add(Markdown.plain(
                        Markdown.ITEM.matcher(text).lookingAt()
                                ? Markdown.ITEM.matcher(text).replaceFirst("")
                                : text));
            }
        }
        readTable(rows, ownRisk);
        // "Impact: High" is a rating; "Impact: high memory use" is none.
        if (!own.isEmpty()
                && (part.meaning() != Meaning.IMPACT
                        || Texts.words(Texts.key(own.get(0))).size() == 1)) {
            add(part.meaning(), String.join("\n", own), ownRisk);
        }
    }

    /** A table states facts when it has a name and a value in each row, or a single row under its names. */
    private void readTable(List<String> rows, boolean ownRisk) {
        if (rows.isEmpty()) {
            return;
        }
        List<List<String>> cells =
                rows.stream().limit(2 * MAX_VALUES).map(COLUMNS::splitToList).toList();
        rows.clear();
        if (cells.size() == 3 && cells.get(0).size() == cells.get(2).size()) {
            for (int column = 0; column < cells.get(0).size(); column++) {
                readCells(cells.get(0).get(column), cells.get(2).get(column), ownRisk);
            }
        }
        for (List<String> row : cells) {
            if (row.size() == 3 || (row.size() == 4 && row.get(3).isEmpty())) {
                readCells(row.get(1), row.get(2), ownRisk);
            }
        }
    }

    private void readPair(String cell, boolean ownRisk) {
        String plain = Markdown.plain(cell);
        int colon = plain.indexOf(':');
        if (colon > 0) {
            add(
                    Vocabulary.exact(Texts.key(plain.substring(0, colon))),
                    plain.substring(colon + 1).strip(),
                    ownRisk);
        }
    }

    private void readCells(String name, String value, boolean ownRisk) {
        Meaning meaning = Vocabulary.exact(Texts.key(name));
        // A header such as "Severity | Count" is two names.
        if (meaning.isFact() && !Vocabulary.exact(Texts.key(value)).isFact()) {
            add(meaning, Markdown.plain(value), ownRisk);
        }
    }

    private void add(Meaning meaning, String value, boolean ownRisk) {
        if ((meaning != Meaning.RISK || ownRisk) && all(meaning).size() < MAX_VALUES && !value.isBlank()) {
            values.computeIfAbsent(meaning, unused -> new ArrayList<>()).add(value);
        }
    }
}
