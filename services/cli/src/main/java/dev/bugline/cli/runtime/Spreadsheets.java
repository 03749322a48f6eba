package dev.bugline.cli.runtime;

/** Keeps a report's text from running as a formula. */
public final class Spreadsheets {
    private Spreadsheets() {}

    public static String asText(String cell) {
        String start = cell.stripLeading();
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 ? "'" + cell : cell;
    }
}
