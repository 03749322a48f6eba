package dev.bugline.intake.read;

import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.sources.Table;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads a table whose header may stand below a title, with any common separator. A broken quote costs one row. */
final class CsvReader {
    /** A table's header: the line that it is on, from 1, and the separator that it uses. */
    record Header(int line, char separator, Table table) {}

    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_REACH = 30;
    private static final int MAX_HEADER_CHARACTERS = 200_000;

    /** Each broken quote has the lines after it read again, so their number is bounded. */
    private static final int MAX_BROKEN_QUOTES = 100;

    private final Header header;
    private final Output out;
    private final Lines lines;
    private final Deque<String> replay = new ArrayDeque<>();
    private final List<String> current = new ArrayList<>();
    private long currentCharacters;
    private long line;
    private boolean adrift;

    CsvReader(Input input, Header header, Output out) throws IOException {
        this.header = header;
        this.out = out;
        this.lines = new Lines(input.text(), Limits.RECORD_CHARACTERS);
    }

    /** The line near the top, and the separator, that give the most known columns. */
    static @Nullable Header findHeader(String head) {
        Header best = null;
        List<String> top = head.lines().limit(HEADER_REACH).toList();
        for (int index = 0; index < top.size(); index++) {
            for (char separator : SEPARATORS) {
                String text = top.get(index);
                if (text.length() <= MAX_HEADER_CHARACTERS && (separator == ',' || text.indexOf(separator) >= 0)) {
                    Table table = new Table(cellsOfLine(text, separator));
                    best = table.knownColumns()
                                    > (best == null ? 0 : best.table().knownColumns())
                            ? new Header(index + 1, separator, table)
                            : best;
                }
            }
        }
        return best;
    }

    void read() throws IOException {
        while (lines.number() < header.line() && lines.next() != null) {
            line++;
        }
        for (int broken = 0; !readUntilBrokenQuote(); broken++) {
            if (broken == MAX_BROKEN_QUOTES) {
                throw new Unreadable(
                        "has more than %d rows with broken quotes by line %d".formatted(MAX_BROKEN_QUOTES, line));
            }
            recover();
        }
    }

    private boolean readUntilBrokenQuote() throws IOException {
        try (CSVParser parser = format(header.separator()).get().parse(new Feed())) {
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                emit(records.next().toList());
                line += current.size();
                current.clear();
                currentCharacters = 0;
            }
            return true;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                return false;
            }
            throw e.getCause();
        }
    }

    private void emit(List<String> row) {
        if (row.stream().allMatch(String::isBlank) || header.table().isHeader(row)) {
            return;
        }
        // After a broken quote, the lines of that cell would pass for short rows.
        adrift &= row.size() != header.table().width();
        out.add(
                ":" + (line + 1),
                adrift
                        ? Candidate.refused("is the rest of a row with a broken quote", String.join("\n", current))
                        : header.table().read(row));
    }

    /** Gives up the row's first line only. Quotes that a person typed around a word, as in "Save" fails, are text. */
    private void recover() {
        String first = current.get(0);
        List<String> cells = cellsOfLine(first, header.separator());
        boolean typed = current.size() == 1 && cells.size() == header.table().width();
        out.add(
                ":" + (line + 1),
                typed
                        ? header.table().read(cells)
                        : Candidate.refused(
                                "has a quote that is not closed; close it, and double each quote inside a cell",
                                first));
        adrift = !typed;
        line++;
        for (int index = current.size() - 1; index > 0; index--) {
            replay.addFirst(current.get(index));
        }
        current.clear();
        currentCharacters = 0;
    }

    private static List<String> cellsOfLine(String text, char separator) {
        try (CSVParser parser =
                CSVParser.parse(text, format(separator).setTrailingData(true).get())) {
            return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static CSVFormat.Builder format(char separator) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setIgnoreEmptyLines(false);
    }

    /** Hands the parser one line at a time, so that the lines of the row being parsed are known. */
    private final class Feed extends Reader {
        private String pending = "";
        private int next;

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (next == pending.length()) {
                String text = replay.isEmpty() ? lines.next() : replay.removeFirst();
                if (text == null) {
                    return -1;
                }
                current.add(text);
                currentCharacters += text.length() + 1;
                if (currentCharacters > Limits.RECORD_CHARACTERS) {
                    throw new CSVException("The row has no end");
                }
                pending = text + "\n";
                next = 0;
            }
            int count = Math.min(length, pending.length() - next);
            pending.getChars(next, next + count, buffer, offset);
            next += count;
            return count;
        }

        @Override
        public void close() {
            pending = "";
        }
    }
}
