package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the body of a PEM, PGP or PuTTY private key, whole or truncated, however its lines are quoted or prefixed. */
final class PrivateKeys {
    private static final Pattern HEADER =
            Pattern.compile("(?<=BEGIN [A-Z0-9 ]{0,24})PRIVATE KEY(?: BLOCK)? ?-*+|Private-Lines: \\d++");
    private static final Pattern NEXT_BOUNDARY = Pattern.compile("(END)[A-Z0-9 ]{1,25}KEY|PRIVATE KEY|Private-Lines");
    private static final Pattern ESCAPED_BREAK_OR_RUN =
            Pattern.compile("\\\\[nr]|&#\\w{2,3};|((?:[A-Za-z0-9+/=]|\\\\/|\\\\u00(?:3[dD]|2[bB]))++)");
    private static final Pattern LINE_END =
            Pattern.compile(" *+(?:[\\r\\n]|\\\\++[nr]|-++ ?END)|(?:\\.{3}|…)?(?:\"|$|[\\r\\n])");
    private static final Pattern ONE_BREAK = Pattern.compile("(?:\\\\*+r|\\r)?(?:\\\\++n|\\n)[ \\t>]*+| ");
    private static final int LONG_RUN = 16;
    // Room for an encrypted key's header lines, or for a log's prefix.
    private static final int LONGEST_GAP = 200;

    private PrivateKeys() {}

    static void find(Scan scan, int triggerStart) {
        Matcher header = scan.match(HEADER, triggerStart);
        if (header == null) {
            return;
        }
        Matcher boundary = scan.matcher(NEXT_BOUNDARY, header.end(), Integer.MAX_VALUE);
        boolean bounded = boundary.find();
        boolean closed = bounded && boundary.group(1) != null;
        Matcher run = scan.matcher(ESCAPED_BREAK_OR_RUN, header.end(), bounded ? boundary.start() : Integer.MAX_VALUE);
        int previousEnd = header.end();
        boolean inBody = false;
        while (run.find() && run.start() - previousEnd <= LONGEST_GAP) {
            String characters = run.group(1);
            if (characters == null) {
                continue;
            }
            boolean adjacent = scan.matcher(ONE_BREAK, previousEnd, run.start()).matches();
            boolean isLong = characters.length() >= LONG_RUN;
            boolean isKey = isLong
                    ? adjacent || (closed && inBody) || Values.hasDigitAndBothCases(characters)
                    : scan.matches(LINE_END, run.end())
                            && ((closed && inBody && characters.length() > 1 && !Values.isPlainWord(characters))
                                    || (adjacent && (closed || !Values.isPlainWord(characters))));
            if (isKey) {
                scan.redact(run.start(), run.end());
                previousEnd = run.end();
                inBody |= isLong;
            }
        }
    }
}
