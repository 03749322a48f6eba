package dev.bugline.formatting.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts plain text into CommonMark so that it stays text. */
final class Markdown {
    private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.javaIsoControl());
    private static final CharMatcher ENDS_ADDRESS = SPACE.or(CharMatcher.anyOf("<>()\\`\"|"));
    private static final Pattern BLOCK_START =
            Pattern.compile("\\s|[#>|<]|```|~~~|(?:[-+*]|\\d{1,9}[.)])(?:\\s|$)|[-*_=][-*_=\\s]*+$|\\[[^\\]]*+]:");

    private Markdown() {}

    static String oneLine(String plain) {
        return SPACE.trimAndCollapseFrom(plain, ' ');
    }

    /** One line that reads as it is written, with no more backslashes than that takes. */
    static String escape(String plain) {
        String line = oneLine(plain);
        StringBuilder escaped = new StringBuilder(line.length() + 8);
        int digits = CharMatcher.inRange('0', '9').negate().indexIn(line);
        for (int at = 0; at < line.length(); at++) {
            char before = at == 0 ? ' ' : line.charAt(at - 1);
            char after = at + 1 == line.length() ? ' ' : line.charAt(at + 1);
            boolean markup = switch (line.charAt(at)) {
                case '\\', '`', '*', '[', ']', '<', '~', '|' -> true;
                case '_' -> !Character.isLetterOrDigit(before) || !Character.isLetterOrDigit(after);
                case '&' -> after != ' ';
                case '#' -> before == ' ' && (after == ' ' || after == '#');
                case '>', '-', '+', '=' -> at == 0;
                case '.', ')' -> at == digits && at > 0 && after == ' ';
                default -> false;
            };
            escaped.append(markup ? "\\" : "").append(line.charAt(at));
        }
        return escaped.toString();
    }

    /** Like {@link #escape}, but what stands between two backticks becomes code. */
    static String escapeAroundCode(String plain) {
        List<String> pieces = Splitter.on('`').splitToList(oneLine(plain));
        if (pieces.size() % 2 == 0 || plain.contains("``")) {
            return escape(plain);
        }
        StringBuilder line = new StringBuilder();
        for (int index = 0; index < pieces.size(); index++) {
            String piece = pieces.get(index);
            if (index % 2 == 1) {
                line.append(code(piece));
            } else if (piece.isBlank()) {
                line.append(piece);
            } else {
                line.append(piece.startsWith(" ") ? " " : "")
                        .append(escape(piece))
                        .append(piece.endsWith(" ") ? " " : "");
            }
        }
        return line.toString();
    }

    static String code(String plain) {
        String line = oneLine(plain);
        String ticks = "`".repeat(longestBackticks(line) + 1);
        String padding = ticks.length() > 1 ? " " : "";
        return line.isEmpty() ? "" : ticks + padding + line + padding + ticks;
    }

    static String fence(String language, String text) {
        String ticks = "`".repeat(Math.max(3, longestBackticks(text) + 1));
        return ticks + oneLine(language).replace("`", "") + "\n" + text + "\n" + ticks;
    }

    /** The label, which is CommonMark, as a link if the address is one on the web. */
    static String link(String label, @Nullable String address) {
        if (address == null || !(address.startsWith("https://") || address.startsWith("http://"))) {
            return label;
        }
        StringBuilder link = new StringBuilder("[").append(label).append("](");
        for (int at = 0; at < address.length(); at++) {
            char character = address.charAt(at);
            if (character < 0x80 && ENDS_ADDRESS.matches(character)) {
                link.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) character));
            } else {
                link.append(character);
            }
        }
        return link.append(')').toString();
    }

    /** Whether CommonMark is one line of a paragraph, so that it can follow a label. */
    static boolean isLine(String text) {
        return text.indexOf('\n') < 0 && !BLOCK_START.matcher(text).lookingAt();
    }

    /** A bold label, already escaped, and its text: beside it where that is a line, and else below. Empty with no text. */
    static String labelled(String label, String text) {
        if (text.isEmpty()) {
            return "";
        }
        String colon = label.endsWith("?") || label.endsWith(":") ? "" : ":";
        return "**" + label + colon + (isLine(text) ? "** " : "**\n\n") + text;
    }

    static String item(String marker, String text) {
        String indent = " ".repeat(marker.indexOf(' ') + 1);
        return marker + text.replace("\n", "\n" + indent).replace("\n" + indent + "\n", "\n\n");
    }

    static String list(String marker, List<String> items) {
        return join("\n", items.stream().map(text -> item(marker, text)).toList());
    }

    static String numbered(List<String> items) {
        String gap = items.stream().anyMatch(text -> text.contains("\n")) ? "\n\n" : "\n";
        return join(
                gap,
                IntStream.range(0, items.size())
                        .mapToObj(index -> item((index + 1) + ". ", items.get(index)))
                        .toList());
    }

    static String blocks(String... blocks) {
        return blocks(Arrays.asList(blocks));
    }

    static String blocks(List<String> blocks) {
        return join("\n\n", blocks);
    }

    /** Joins those that are not empty. */
    static String join(String separator, List<String> pieces) {
        StringJoiner joined = new StringJoiner(separator);
        for (String piece : pieces) {
            if (!piece.isEmpty()) {
                joined.add(piece);
            }
        }
        return joined.toString();
    }

    private static int longestBackticks(String text) {
        int longest = 0;
        int run = 0;
        for (int at = 0; at < text.length(); at++) {
            run = text.charAt(at) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        return longest;
    }
}
