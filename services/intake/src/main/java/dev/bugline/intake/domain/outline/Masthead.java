package dev.bugline.intake.domain.outline;

import dev.bugline.intake.domain.PluginFormat;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The title at the top of a text, and the lines without it.
 *
 * @param title specific, or empty
 * @param lifted the source lines that held it, and any heading such as "Bug report"
 * @param debuggingReport whether the text calls itself one
 */
public record Masthead(String title, List<Line> rest, List<Integer> lifted, boolean debuggingReport) {
    private static final String SUBJECT =
            "(?:debug(?:ging)?|bug|incident|issue|error|crash|defect|problem|investigation|analysis|root cause|session|technical|qa)";
    private static final Pattern GENERIC =
            Pattern.compile("(?iu)[^\\p{L}]{0,4}+(?:(?:" + SUBJECT + " ){1,3}(?:report|investigation|analysis|session)"
                    + "|post-?mortem|rca|report|bug|issue|untitled|no subject|sin asunto"
                    + "|(?:informe|reporte)(?: del? (?:depuraci[oó]n|error(?:es)?|bug|fallo|incidencia|incidente))?)"
                    + "(?:[^\\p{L}]*+$| ?[:|–—] ?| - )");
    private static final int REACH = 12;
    private static final int MAX_PLAIN_TITLE = 120;

    /** With a title given, only a heading that repeats it or says nothing is lifted. */
    public static Masthead of(List<Line> lines, String given) {
        List<Line> rest = new ArrayList<>(lines);
        List<Integer> lifted = new ArrayList<>();
        String title = specific(given).isEmpty() ? "" : given;
        boolean debugging = false;
        boolean first = true;
        int at = 0;
        while (at < Math.min(rest.size(), REACH)) {
            Line line = rest.get(at);
            Marker marker = Markers.at(rest, at);
            if (line.isBlank() || Markdown.isRule(line.text())) {
                at++;
                continue;
            }
            if (!title.isEmpty() && marker == null) {
                break;
            }
            String text = wording(marker, line);
            boolean tops = !line.isCode() && (first || (marker != null && marker.level() == 1));
            boolean named = marker != null
                    && marker.meaning() == Meaning.TITLE
                    && !marker.value().isEmpty();
            boolean generic = tops && specific(text).isEmpty() && (marker == null || !marker.exact());
            boolean takes = title.isEmpty()
                    ? named || (tops && isTitle(marker, text, rest, at))
                    : tops && specific(text).equals(title);
            if (generic || takes) {
                debugging |= Texts.key(text).startsWith(Texts.key(PluginFormat.TITLE));
                title = generic ? title : specific(text);
                for (int span = marker == null ? 1 : marker.span(); span > 0; span--) {
                    lifted.add(rest.remove(at).source());
                }
            } else if (!title.isEmpty() || (marker != null && marker.isHeading())) {
                break;
            } else {
                first = false;
                at++;
            }
        }
        return new Masthead(title, rest, lifted, debugging);
    }

    /** The title without an opening such as "Debugging Report:", or nothing if that was all that it said. */
    public static String specific(String title) {
        Matcher generic = GENERIC.matcher(title);
        if (!generic.lookingAt()) {
            return title;
        }
        String rest = title.substring(generic.end()).strip();
        if (rest.chars().noneMatch(Character::isLetter)) {
            return "";
        }
        // "Bug: …" states the type, which is read from the title.
        return Texts.key(generic.group()).equals("bug") ? title : Texts.capitalise(rest);
    }

    private static String wording(@Nullable Marker marker, Line line) {
        if (marker == null || (!marker.isHeading() && !marker.value().isEmpty() && marker.meaning() != Meaning.TITLE)) {
            return line.text().length() > 2 * MAX_PLAIN_TITLE ? line.text() : Markdown.plain(line.text());
        }
        if (marker.value().isEmpty()) {
            return marker.name();
        }
        return (marker.meaning() == Meaning.TITLE ? "" : marker.name() + ": ") + Markdown.plain(marker.value());
    }

    private static boolean isTitle(@Nullable Marker marker, String text, List<Line> lines, int at) {
        if (marker != null && marker.exact()) {
            boolean announces = marker.meaning() == Meaning.SUMMARY || marker.meaning() == Meaning.MOTIVATION;
            return marker.isHeading() && !marker.value().isEmpty() && (announces || marker.level() == 1);
        }
        if (marker != null && (marker.isHeading() || marker.value().isEmpty())) {
            boolean labelLike = marker.meaning() != Meaning.UNKNOWN
                    && Texts.words(marker.key()).size() <= 2;
            boolean question = text.endsWith("?")
                    || marker.meaning() == Meaning.CONSENT
                    || marker.key().startsWith("describe ");
            return marker.level() == 1
                    ? !labelLike
                    : !labelLike && !question && (marker.level() != 3 || isOnlyOfLevel(lines, at));
        }
        boolean standsAlone =
                at + 2 < lines.size() && (lines.get(at + 1).isBlank() || Markers.at(lines, at + 1) != null);
        return standsAlone
                && text.length() <= MAX_PLAIN_TITLE
                && Texts.words(text).size() >= 3
                && ".:,;!".indexOf(text.charAt(text.length() - 1)) < 0
                && !Markdown.ITEM.matcher(lines.get(at).text()).lookingAt()
                && "|>![".indexOf(lines.get(at).text().charAt(0)) < 0
                && !text.contains("://");
    }

    /** A form's first question is one of many headings of its level. */
    private static boolean isOnlyOfLevel(List<Line> lines, int at) {
        return lines.stream()
                .skip(at + 1L)
                .noneMatch(line -> !line.isCode() && line.text().startsWith("### "));
    }
}
