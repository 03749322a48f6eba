package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the cells of a Markdown table that stand below a secret's name. */
final class TableColumns {
    private static final int WIDEST_HEADER = 400;
    private static final Pattern ROW_START = Pattern.compile("[ >]{0,8}+\\|");
    private static final Pattern REST_OF_HEADER =
            Pattern.compile("[^\\n]{0," + WIDEST_HEADER + "}+\\n[ |:]{1,8}+-[-|: ]{0,800}+\\r?(?=\\n)");
    private static final Pattern ROW = Pattern.compile("\\n *+\\|(?![ :]*+-++[ :]*+\\|[-|: ]*+\\r?\\n)([^\\n]*+)");

    private TableColumns() {}

    static boolean isInRow(Scan scan, Name name) {
        return column(scan, name) > 0;
    }

    /** Counted from one. It is zero if the line is no row of a table. */
    private static int column(Scan scan, Name name) {
        int bars = 0;
        for (int index = name.start(); name.start() - index < WIDEST_HEADER; index--) {
            if (scan.at(index - 1) == '\n') {
                return scan.matches(ROW_START, index) ? bars : 0;
            }
            bars += scan.at(index - 1) == '|' ? 1 : 0;
        }
        return 0;
    }

    /** Tells whether the name is in a table's header. */
    static boolean find(Scan scan, Name name) {
        Matcher header = scan.match(REST_OF_HEADER, name.end());
        if (header == null) {
            return false;
        }
        int column = column(scan, name);
        for (Matcher row = scan.match(ROW, header.end()); row != null; row = scan.match(ROW, row.end())) {
            int start = row.start(1);
            for (int bars = 1; start < row.end() && (bars < column || scan.at(start) == ' '); start++) {
                bars += scan.at(start) == '|' ? 1 : 0;
            }
            NamedSecrets.judge(scan, name, Notation.CELL, start);
        }
        return true;
    }
}
