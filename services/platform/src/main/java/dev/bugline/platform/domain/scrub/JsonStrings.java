package dev.bugline.platform.domain.scrub;

import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * In text that starts as JSON, whether or not it is valid, reads each string as the text that it stands for, and keeps
 * the strings apart. A refused row or a dead letter holds a whole report in one string.
 */
final class JsonStrings {
    private static final Pattern START = Pattern.compile("\\s*+[\\[{][\\[{\\s]*+\"");
    private static final Pattern STRING = Pattern.compile("\"((?:[^\"\\\\\\n]|\\\\.)*+)\"?");
    // Decoding only the doubled form of a backslash makes each level of nesting twice as long, which bounds the depth.
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(?!005[cC])(\\p{XDigit}{4})|([\"\\\\/nrt]))");
    private static final String STRUCTURE = "\"{}[]:, ";

    private JsonStrings() {}

    static void find(Scan scan, Function<String, Scan> findInText) {
        if (!scan.matches(START, 0)) {
            return;
        }
        Matcher string = STRING.matcher(scan.text());
        int previousEnd = 0;
        while (string.find()) {
            keepStructure(scan, previousEnd, string.start(1));
            findInString(scan, string.start(1), string.end(1), findInText);
            previousEnd = string.end(1);
        }
        keepStructure(scan, previousEnd, scan.text().length());
    }

    /** A single quote that was left open in one string makes a value seem to run on into the next. */
    private static void keepStructure(Scan scan, int from, int to) {
        for (int index = from; index < to; index++) {
            if (STRUCTURE.indexOf(scan.at(index)) >= 0) {
                scan.keep(index);
            }
        }
    }

    private static void findInString(Scan scan, int start, int end, Function<String, Scan> findInText) {
        StringBuilder decoded = new StringBuilder();
        int[] origins = new int[end - start + 1];
        Matcher escape = ESCAPE.matcher(scan.text());
        int index = start;
        while (index < end) {
            origins[decoded.length()] = index;
            boolean escaped =
                    scan.at(index) == '\\' && escape.region(index, end).lookingAt();
            decoded.append(escaped ? unescape(escape) : scan.at(index));
            index = escaped ? escape.end() : index + 1;
        }
        origins[decoded.length()] = end;
        for (Scan.Removal removal : findInText.apply(decoded.toString()).removals()) {
            String escaped = removal.replacement().replace("\\", "\\\\").replace("\"", "\\\"");
            scan.replace(origins[removal.start()], origins[removal.end()], escaped);
        }
    }

    private static char unescape(Matcher escape) {
        if (escape.group(1) != null) {
            return (char) Integer.parseInt(escape.group(1), 16);
        }
        return "\"\\/\n\r\t".charAt("\"\\/nrt".indexOf(escape.group(2)));
    }
}
