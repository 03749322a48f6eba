package dev.bugline.formatting.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.bugline.events.Kind;
import dev.bugline.events.Report;
import java.text.Normalizer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** A ticket's labels: its type, priority and components, and then the sender's own. */
final class Labels {
    private static final int LONGEST = 255;

    // Phrases rather than words: a bug in a "security group" or a "performance tab" is neither.
    private static final Pattern SECURITY = Pattern.compile(
            "\\b(?:cve-\\d|xss\\b|csrf (?:attack|bypass)|ssrf\\b|vulnerab|(?:sql|command|code) injection|inyección sql"
                    + "|path traversal|remote code execution|privilege escalation|auth\\w* bypass"
                    + "|security (?:hole|flaw|issue|risk))");
    private static final Pattern PERFORMANCE = Pattern.compile(
            "\\b(?:memory leak|fuga de memoria|high cpu|n\\+1 quer|(?:too|very|extremely|is|are) slow\\b|slow(?:ness|down)"
                    + "|muy lent[oa]|performance (?:regression|degrad|problem|issue)|(?:improve|poor|bad) performance)");

    private static final CharMatcher ACCENT = CharMatcher.inRange('\u0300', '\u036f');
    private static final CharMatcher GAP = CharMatcher.forPredicate(
            character -> !Character.isLetterOrDigit(character) && character != '_' && character != ':');

    private Labels() {}

    static List<String> of(Report report) {
        List<String> own = report.getLabels().stream().map(Labels::clean).toList();
        Set<String> labels = new LinkedHashSet<>();
        labels.add("type:" + type(report, own));
        if (report.getPriority() != null) {
            labels.add("priority:" + clean(report.getPriority().name()));
        }
        for (String component : report.getComponents()) {
            String name = clean(Splitter.on('(').split(component).iterator().next());
            labels.add(name.isEmpty() ? "" : clean("component:" + name));
        }
        labels.addAll(own);
        labels.remove("");
        return List.copyOf(labels);
    }

    private static String type(Report report, List<String> own) {
        String title = report.getTitle().toLowerCase(Locale.ROOT);
        if (names(own, "security") || SECURITY.matcher(title).find()) {
            return "security";
        }
        if (names(own, "performance") || PERFORMANCE.matcher(title).find()) {
            return "performance";
        }
        return report.getKind() == Kind.BUG ? "bugfix" : "enhancement";
    }

    private static boolean names(List<String> own, String type) {
        return own.contains(type) || own.contains("type:" + type);
    }

    private static String clean(String text) {
        String bare = ACCENT.removeFrom(Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD));
        String label = GAP.trimAndCollapseFrom(Normalizer.normalize(bare, Normalizer.Form.NFC), '-')
                .replace(":-", ":");
        return label.substring(0, Math.min(label.length(), LONGEST));
    }
}
