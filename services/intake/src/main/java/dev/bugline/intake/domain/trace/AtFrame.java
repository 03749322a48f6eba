package dev.bugline.intake.domain.trace;

import dev.bugline.events.Frame;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line of the form "at …", as Java, Node and .NET write a frame, with whatever stands before it. */
record AtFrame(String runtime, String prefix, Frame frame) {
    private static final Pattern JAVA = Pattern.compile("(?:[\\w.@-]*+/){0,2}+([\\w$]++\\.[^()]++)\\("
            + "(?:([\\w$-]++\\.[a-z]{1,6}+)|Native [Mm]ethod|Unknown Source|SourceFile|<generated>|)(?::~?(-?\\d++))?\\)"
            + "(?: ?~?\\[[^]]*+])?+\\s*+");
    private static final Pattern DOTNET = Pattern.compile("([\\w`]++[.+][^\\s(]++|lambda_method\\d*+) ?\\([^()]*+\\)"
            + "(?:\\+\\w++\\(\\))?+(?: \\[0x\\w++])?+(?: (?:in|en|dans) (.+?):(?:\\p{L}++ )?(\\d++))?\\s*+");
    private static final Pattern NODE =
            Pattern.compile("(?:async )?+(?:([^()]+?) \\((.+?):(\\d++):\\d++\\)|([^\\s()]++(?<=\\d))"
                    + "|([^()]+?) \\((?:<anonymous>|native|index \\d++)\\))(?: \\{|,)?\\s*+");
    private static final Pattern POSITION = Pattern.compile("(.+?):(\\d++):\\d++");
    private static final String[] MARKERS = {"at ", "en ", "bei "};

    static @Nullable AtFrame of(String line) {
        if (line.length() > Traces.MAX_FRAME_LINE || line.isEmpty() || !mayEndFrame(line.charAt(line.length() - 1))) {
            return null;
        }
        for (String marker : MARKERS) {
            int at = line.indexOf(marker);
            while (at > 0 && " \t:|]>".indexOf(line.charAt(at - 1)) < 0) {
                at = line.indexOf(marker, at + 1);
            }
            AtFrame frame = at < 0 ? null : parse(line.substring(0, at), line.substring(at + marker.length()));
            if (frame != null) {
                return frame;
            }
        }
        return null;
    }

    private static boolean mayEndFrame(char last) {
        return ")]{, ".indexOf(last) >= 0 || Character.isDigit(last);
    }

    private static @Nullable AtFrame parse(String prefix, String call) {
        Matcher java = JAVA.matcher(call);
        if (java.matches() && !call.endsWith("()") && (!java.group(1).endsWith(" ") || !call.contains(".js"))) {
            return of("java", prefix, java.group(1), java.group(2), java.group(3));
        }
        Matcher node = NODE.matcher(call);
        if (node.matches() && node.group(4) == null) {
            String function = node.group(1) == null ? node.group(5) : node.group(1);
            return of("node", prefix, function, withoutScheme(node.group(2)), node.group(3));
        }
        Matcher position = POSITION.matcher(node.matches() ? node.group(4) : "");
        // A time of day has the same shape as a position.
        if (position.matches()
                && position.group(1).chars().anyMatch(character -> character == '/' || character == '.')) {
            return of("node", prefix, null, withoutScheme(position.group(1)), position.group(2));
        }
        Matcher dotnet = DOTNET.matcher(call);
        if (dotnet.matches()) {
            String path = dotnet.group(2) == null || dotnet.group(2).startsWith("<") ? null : dotnet.group(2);
            return of("dotnet", prefix, dotnet.group(1), path, dotnet.group(3));
        }
        return null;
    }

    private static AtFrame of(
            String runtime, String prefix, @Nullable String function, @Nullable String path, @Nullable String line) {
        return new AtFrame(runtime, prefix, Frames.of(runtime, function, path, line));
    }

    private static @Nullable String withoutScheme(@Nullable String path) {
        return path != null && path.startsWith("file://") ? path.substring("file://".length()) : path;
    }
}
