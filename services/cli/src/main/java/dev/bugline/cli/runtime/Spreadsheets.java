package dev.bugline.cli.runtime;

import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** CSV that a spreadsheet opens as text. */
public final class Spreadsheets {
    /** Without it a spreadsheet reads UTF-8 as the machine's own code page. */
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private Spreadsheets() {}

    /** With its line end. */
    public static String row(Stream<String> cells) {
        return CSVFormat.RFC4180.format(cells.map(Spreadsheets::asText).toArray()) + "\r\n";
    }

    /** A report's text must not run as a formula. */
    private static String asText(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + cell : cell;
    }
}
