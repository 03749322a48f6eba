package dev.bugline.intake.domain.outline;

import com.google.common.base.CharMatcher;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises headings and labels in every style: hashes, underlines, bold lines, bare lines and "Label: value". */
final class Markers {
    private static final int MAX_HEADING = 300;
    private static final int MAX_LABEL = 48;
    private static final int MAX_UNDERLINED = 120;
    private static final Pattern HASHES = Pattern.compile(" {0,3}+(?:(#{1,6}+)[ \\t]++|(#{2,6}+)(?=\\p{L}))");
    private static final Pattern BOLD =
            Pattern.compile("[^\\p{L}\\p{N}*_\\\\`\\[>|]{0,8}+(\\*\\*\\*?+|__|\\*|_)([^*_].{0,200}?)\\1(?![*_])");
    private static final Pattern NUMBERING = Pattern.compile(
            "^(?:\\d\\x{fe0f}?\\x{20e3}|\\d{1,2}+(?:\\.\\d{1,2}+){1,3}+\\.?(?= )|(?:\\d{1,2}+|[IVX]{1,4}+|[A-Ha-h])[.)](?= )|\\d{1,2}+ [-–—](?= ))");
    private static final Pattern EMOJI = Pattern.compile(
            "[\\p{So}\\x{fe0f}\\x{200d}\\x{1f3fb}-\\x{1f3ff}&&[^°©®™\\x{fffd}]]|(?<!\\S):[a-z_]{2,30}+:(?!\\S)");
    private static final Pattern REMARK = Pattern.compile(" ?\\([^()]*+\\)");
    private static final List<String> IMPERATIVES =
            List.of("verify", "reproduce", "replicate", "log", "verificar", "reproducir");
    private static final CharMatcher DECORATION = CharMatcher.anyOf(" :=-#*");

    private Markers() {}

    static @Nullable Marker at(List<Line> lines, int at) {
        Line line = lines.get(at);
        if (line.isCode() || line.isBlank()) {
            return null;
        }
        String text = line.text();
        Matcher hashes = HASHES.matcher(text);
        if (text.length() <= MAX_HEADING && text.indexOf('#') >= 0 && hashes.lookingAt()) {
            String name = text.substring(hashes.end()).replaceFirst(" #++$", "");
            return heading(hashes.group(hashes.group(1) == null ? 2 : 1).length(), name, 1);
        }
        Matcher item = Markdown.ITEM.matcher(text);
        boolean listed = item.lookingAt();
        if (text.length() <= MAX_HEADING
                && isUnderlined(lines, at)
                && !text.startsWith("|")
                && !Markdown.isRule(text)) {
            Marker heading = heading(lines.get(at + 1).text().startsWith("=") ? 1 : 2, text, 2);

            if (heading.value().isEmpty()
                    && (heading.exact() || fits(text, lines.get(at + 1).text()))) {
                return heading;
            }
        }
        if (Texts.indent(text) > 1) {
            return null;
        }
        boolean step = listed && Character.isDigit(text.strip().charAt(0));
        if (step && text.length() <= MAX_LABEL && (at == 0 || lines.get(at - 1).isBlank())) {
            // "2. Root cause" heads a section; "2. Verify" and "2. Expected: a beep" are steps.
            Marker numbered = named(Marker.LABEL, text.substring(item.end()), "", false, 1);
            if (numbered.exact() && !numbered.meaning().isFact() && !IMPERATIVES.contains(numbered.key())) {
                return numbered;
            }
        }
        Marker label = label(listed ? text.substring(item.end()) : text.strip(), listed ? Marker.ITEM : Marker.LABEL);
        return label != null && step && label.meaning() != Meaning.OPTION && label.meaning() != Meaning.BUG
                ? null
                : label;
    }

    private static boolean isUnderlined(List<Line> lines, int at) {
        return at + 1 < lines.size()
                && !lines.get(at + 1).isCode()
                && Markdown.isRule(lines.get(at + 1).text())
                && (at == 0
                        || lines.get(at - 1).isBlank()
                        || lines.get(at - 1).isCode()
                        || Markdown.isRule(lines.get(at - 1).text()));
    }

    /** Under a sentence, an item or a label, dashes are a rule. */
    private static boolean fits(String text, String underline) {
        boolean prose = text.endsWith(".")
                || text.endsWith(":")
                || text.startsWith("- ")
                || text.contains("**:")
                || text.contains(":**");
        return !prose
                && text.length() <= MAX_UNDERLINED
                && (underline.startsWith("=") || underline.length() <= text.length() + 10);
    }

    private static Marker heading(int level, String text, int span) {
        int colon = text.indexOf(": ");
        if (colon > 0 && colon <= MAX_LABEL && !text.substring(0, colon).contains("**")) {
            Marker label = named(
                    level, text.substring(0, colon), text.substring(colon + 2).strip(), false, span);
            if (label.exact()) {
                return label;
            }
        }
        return named(level, text, "", true, span);
    }

    /** A label is returned with an unknown meaning too, for the outline to judge by its place. */
    private static @Nullable Marker label(String text, int level) {
        Matcher bold = BOLD.matcher(text);
        if (bold.lookingAt()) {
            String name = bold.group(2).strip();
            String rest = text.substring(bold.end()).strip();
            int colon = name.indexOf(": ");
            if (rest.isEmpty() || rest.equals(":")) {
                Marker stated =
                        colon > 0 ? named(level, name.substring(0, colon), name.substring(colon + 2), false, 1) : null;
                Marker whole = stated != null && stated.exact() ? stated : named(level, name, "", true, 1);
                boolean sentence = name.endsWith(".")
                        || name.endsWith("!")
                        || bold.group(1).length() == 1;
                return sentence && !whole.exact() ? null : whole;
            }
            boolean separated = ":-–—".indexOf(rest.charAt(0)) >= 0;
            Marker marker = named(level, name, separated ? rest.substring(1).strip() : rest, false, 1);
            return separated || name.endsWith(":") || (marker.meaning() == Meaning.OPTION && colon > 0)
                    ? marker
                    : colonLabel(text, level);
        }
        return colonLabel(text, level);
    }

    private static @Nullable Marker colonLabel(String text, int level) {
        int colon = text.indexOf(':');
        if (colon < 0 || colon > MAX_LABEL) {
            Marker bare = text.length() > MAX_LABEL
                            || level == Marker.ITEM
                            || text.endsWith(".")
                            || text.startsWith(">")
                            || Character.isLowerCase(text.isEmpty() ? 'a' : text.charAt(0))
                            || CharMatcher.is(' ').countIn(text) > 6
                    ? null
                    : named(level, text, "", isShouted(text), 1);
            boolean heads = bare != null
                    && (bare.exact() || (isShouted(text) && bare.meaning() != Meaning.UNKNOWN))
                    && !isCommonWord(bare);
            return heads ? bare : null;
        }
        String name = text.substring(0, colon);
        String value = text.substring(colon + 1).strip();
        if (value.startsWith("//")
                || value.startsWith(":")
                || CharMatcher.anyOf("`\"|>[").matchesAnyOf(name)) {
            return null;
        }
        // A member of an object, as in "title: 'Save',", is code.
        if (!value.isEmpty()
                && Character.isLowerCase(text.charAt(0))
                && ",;{'\"".indexOf(value.charAt(value.length() - 1)) >= 0) {
            return null;
        }
        Marker marker = named(level, name, value, false, 1);
        if (marker.meaning() == Meaning.BUG) {
            return named(level, text, "", false, 1);
        }
        boolean shortAndAlone = marker.meaning() == Meaning.UNKNOWN
                && value.isEmpty()
                && Texts.words(marker.key()).size() <= 3;
        Marker loose = shortAndAlone ? named(level, name, "", true, 1) : marker;
        return loose.meaning() == Meaning.UNKNOWN && value.isEmpty() ? null : loose;
    }

    private static boolean isShouted(String text) {
        return CharMatcher.is(' ').countIn(text) <= 3
                && text.chars().allMatch(next -> next == ' ' || Character.isUpperCase(next));
    }

    /** Alone on a line, "Version" or "Service" is more often a list's entry than a label. */
    private static boolean isCommonWord(Marker bare) {
        return bare.meaning().isFact()
                && !List.of("environment", "entorno", "severity", "priority", "severidad", "prioridad")
                        .contains(bare.key());
    }

    private static Marker named(int level, String markdown, String value, boolean loose, int span) {
        String name = name(markdown);
        String key = Texts.key(name.indexOf('(') > 0 ? REMARK.matcher(name).replaceAll("") : name);
        Meaning meaning = Vocabulary.exact(key);
        if (meaning != Meaning.UNKNOWN) {
            return new Marker(level, name, key, meaning, true, value, span);
        }
        if (!Vocabulary.optionName(key).isEmpty()) {
            boolean starred = markdown.contains("⭐") && !key.contains("recom");
            return new Marker(level, starred ? name + " (recommended)" : name, key, Meaning.OPTION, false, value, span);
        }
        // Without the form of a heading, "Error 404: …" and "Bug 1623054: …" are references.
        if (Vocabulary.isNumberedBug(key)
                && (level <= Marker.LAST_HEADING || loose || key.matches("\\D++0*+\\d{1,2}+\\b.*+"))) {
            return new Marker(
                    Math.min(level, level == Marker.ITEM ? level : Marker.NUMBERED),
                    name,
                    key,
                    Meaning.BUG,
                    false,
                    value,
                    span);
        }
        return new Marker(level, name, key, loose ? Vocabulary.loose(key) : Meaning.UNKNOWN, false, value, span);
    }

    private static String name(String markdown) {
        String plain = Markdown.plain(markdown);
        if (CharMatcher.ascii().matchesAllOf(plain) && !plain.startsWith(":")) {
            return DECORATION.trimFrom(NUMBERING.matcher(plain).replaceFirst(""));
        }
        String numbered = NUMBERING.matcher(plain).replaceFirst("");
        String bare = Texts.oneLine(EMOJI.matcher(numbered).replaceAll(""));
        return DECORATION.trimFrom(NUMBERING.matcher(bare).replaceFirst(""));
    }
}
