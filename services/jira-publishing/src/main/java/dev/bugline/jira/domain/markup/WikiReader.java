package dev.bugline.jira.domain.markup;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the text out of wiki markup. Code stays as it is, and so do the bullets of lists and the bars of tables. */
final class WikiReader {
    private static final Pattern CODE_START = Pattern.compile("(?<!\\\\)\\{(code|noformat)(?::[^{}\\n]*+)?}\\n?");
    private static final Pattern DECORATION = Pattern.compile("""
            (?mx) ^(?:h[1-6]|bq)\\.\\ *+
            | (?<!\\\\) (?: \\{(?:quote|panel|color)(?::[^{}\\n]*+)?} | \\{[-*_+^~]} | \\{\\{(?:\\{})? | (?:\\{})?}} )
            """);
    private static final Pattern EMPHASIS =
            Pattern.compile("(?<![\\w\\\\*])([*_])(?![\\s*_])([^*_\\n]++)(?<![\\s\\\\])\\1(?![\\w*])");
    private static final Pattern LINK =
            Pattern.compile("(?<!\\\\)\\[(?:([^\\[\\]|\\n]++)\\|)?((?:https?|mailto):[^\\[\\]|\\n]++)]");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([-#*_+?^~|%{}\\[\\]()!@])|&#([1-9]\\d{1,3});");

    private WikiReader() {}

    static String read(String wiki) {
        String markup = wiki.replace("\r\n", "\n");
        StringBuilder text = new StringBuilder();
        Matcher codeStart = CODE_START.matcher(markup);
        int position = 0;
        while (position < markup.length() && codeStart.find(position)) {
            String closing = "{" + codeStart.group(1) + "}";
            int found = markup.indexOf(closing, codeStart.end());
            int codeEnd = found < 0 ? markup.length() : found;
            appendLines(prose(markup.substring(position, codeStart.start())), text);
            appendLines(markup.substring(codeStart.end(), codeEnd), text);
            position = codeEnd + closing.length();
            if (markup.startsWith("\n", position)) {
                position++;
            }
        }
        text.append(prose(markup.substring(Math.min(position, markup.length()))));
        return text.toString().stripTrailing();
    }

    private static void appendLines(String lines, StringBuilder text) {
        text.append(lines).append(lines.isEmpty() || lines.endsWith("\n") ? "" : "\n");
    }

    private static String prose(String markup) {
        String text =
                EMPHASIS.matcher(DECORATION.matcher(markup).replaceAll("")).replaceAll("$2");
        text = LINK.matcher(text).replaceAll(link -> link.group(1) == null ? "$2" : "$1 ($2)");
        return ESCAPE.matcher(text).replaceAll(WikiReader::unescape);
    }

    private static String unescape(MatchResult escape) {
        return escape.group(1) != null
                ? "$1"
                : Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(2))));
    }
}
