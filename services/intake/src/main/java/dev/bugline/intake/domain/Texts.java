package dev.bugline.intake.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Small operations on text that every reader needs. */
public final class Texts {
    private static final char ESCAPE = 0x1b;
    private static final char FIRST_COMBINING_MARK = 0x300;
    private static final Pattern TERMINAL_CODE = Pattern.compile("\\x1b\\[[0-9;?]{0,40}+[@-~]");
    private static final Splitter LINES = Splitter.on('\n');
    private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();
    private static final Splitter LIST =
            Splitter.on(CharMatcher.anyOf(",;|\n")).trimResults().omitEmptyStrings();

    private Texts() {}

    /**
     * The same text however it was saved: one kind of line end and space, composed accents, and no terminal codes,
     * control characters or trailing blanks.
     */
    public static String clean(String raw) {
        String text = raw.indexOf(ESCAPE) < 0 ? raw : TERMINAL_CODE.matcher(raw).replaceAll("");
        StringBuilder out = new StringBuilder(text.length());
        boolean mayCompose = false;
        int copied = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if ((next >= ' ' && next < 0x7f) || next == '\t') {
                continue;
            }
            out.append(text, copied, at);
            copied = at + 1;
            mayCompose |= next >= FIRST_COMBINING_MARK;
            switch (next) {
                case '\n', '\r', '\f', 0x85, 0x2028, 0x2029 -> {
                    if (!text.startsWith("\r\n", at)) {
                        trimEnd(out).append('\n');
                    }
                }
                case 0xa0, 0x2007, 0x202f -> out.append(' ');
                case 0xfeff, 0x200b -> {}
                default -> {
                    if (!Character.isISOControl(next) && !isLoneSurrogate(text, at)) {
                        out.append(next);
                    }
                }
            }
        }
        String clean = out.append(text, copied, text.length()).toString().stripTrailing();
        return mayCompose ? Normalizer.normalize(clean, Normalizer.Form.NFC) : clean;
    }

    private static StringBuilder trimEnd(StringBuilder out) {
        int end = out.length();
        while (end > 0 && (out.charAt(end - 1) == ' ' || out.charAt(end - 1) == '\t')) {
            end--;
        }
        out.setLength(end);
        return out;
    }

    private static boolean isLoneSurrogate(String text, int at) {
        if (Character.isHighSurrogate(text.charAt(at))) {
            return at + 1 == text.length() || !Character.isLowSurrogate(text.charAt(at + 1));
        }
        return Character.isLowSurrogate(text.charAt(at))
                && (at == 0 || !Character.isHighSurrogate(text.charAt(at - 1)));
    }

    /** The form in which names are compared: lower-case words without accents, punctuation or emoji. */
    public static String key(String name) {
        String text = CharMatcher.ascii().matchesAllOf(name) ? name : Normalizer.normalize(name, Normalizer.Form.NFKD);
        StringBuilder key = new StringBuilder(text.length());
        boolean gap = false;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (Character.isLetterOrDigit(next)) {
                key.append(gap && !key.isEmpty() ? " " : "").append(Character.toLowerCase(next));
                gap = false;
            } else if (next != '\'' && next != '’' && Character.getType(next) != Character.NON_SPACING_MARK) {
                gap = true;
            }
        }
        return key.toString();
    }

    public static List<String> lines(String text) {
        return LINES.splitToList(text);
    }

    public static List<String> words(String text) {
        return WORDS.splitToList(text);
    }

    /** The entries of a list as people type one. */
    public static List<String> entries(String list) {
        return LIST.splitToList(list);
    }

    public static Set<String> setOf(String list) {
        return Set.copyOf(entries(list));
    }

    public static String oneLine(String text) {
        return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    }

    public static String firstLine(String text) {
        return text.strip().lines().findFirst().orElse("");
    }

    /** Cuts between words where it can, so that no half of a secret is left for the scrubber to miss. */
    public static String shorten(String text, int maxCharacters) {
        if (text.length() <= maxCharacters) {
            return text;
        }
        int end = maxCharacters - 1;
        int space = CharMatcher.whitespace().lastIndexIn(text.subSequence(0, end + 1));
        if (space > end / 2) {
            end = space;
        } else if (Character.isLowSurrogate(text.charAt(end))) {
            end--;
        }
        return text.substring(0, end).stripTrailing() + "…";
    }

    /** The number of blanks that a line starts with. */
    public static int indent(String line) {
        int at = 0;
        while (at < line.length() && (line.charAt(at) == ' ' || line.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    public static String withoutLeadingBlankLines(String text) {
        return CharMatcher.is('\n').trimLeadingFrom(text);
    }

    public static String capitalise(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** The first value that is not blank, or the empty string. */
    public static String firstOf(String... values) {
        for (String value : values) {
            if (!value.isBlank()) {
                return value;
            }
        }
        return "";
    }
}
