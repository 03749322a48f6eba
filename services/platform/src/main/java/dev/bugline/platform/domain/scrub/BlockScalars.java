package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes a YAML value that stands, indented, below {@code password: |}. */
final class BlockScalars {
    private static final Pattern INDICATOR = Pattern.compile("[|>][-+]?(?=\\r?\\n)");
    private static final Pattern LINE = Pattern.compile("\\r?\\n( ++)([^\\r\\n]++)");

    private BlockScalars() {}

    /** Tells whether such a value starts here. */
    static boolean find(Scan scan, Name name, int start) {
        Matcher indicator = scan.match(INDICATOR, start);
        if (indicator == null) {
            return false;
        }
        if (name.strength() == Name.Strength.FAINT || scan.isRemoved(start)) {
            return true;
        }
        int column = name.start() - scan.text().lastIndexOf('\n', name.start()) - 1;
        Matcher line = scan.match(LINE, indicator.end());
        while (line != null && line.group(1).length() > column) {
            if (!line.group(2).startsWith("-----") && !Values.isPlaceholder(line.group(2))) {
                scan.redact(line.start(2), line.end(2));
            }
            line = scan.match(LINE, line.end());
        }
        return true;
    }
}
