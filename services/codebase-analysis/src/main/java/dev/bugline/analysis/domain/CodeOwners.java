package dev.bugline.analysis.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/** Who owns which paths. Patterns are those of gitignore, and the last one that matches decides. */
public final class CodeOwners {
    /** Where hosts look for the file, in order. */
    public static final List<String> PLACES =
            List.of(".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS");

    private static final Splitter FIELDS =
            Splitter.on(Pattern.compile("(?<!\\\\)\\s")).omitEmptyStrings();
    private static final int MOST_OWNERS = 10;
    private static final int LONGEST_OWNER = 100;

    /** Matching takes time that grows with the power of their number. */
    private static final int MOST_WILDCARDS = 6;

    private record Rule(FastIgnoreRule pattern, boolean childrenOnly, List<String> owners) {}

    private final List<Rule> rules = new ArrayList<>();

    private final String folder;

    public CodeOwners(String text) {
        this(text, "");
    }

    /** The folder, with its slash, is the one that the patterns start from. */
    public CodeOwners(String text, String folder) {
        this.folder = folder;
        List<String> sectionOwners = List.of();
        for (String line : text.replace("\uFEFF", "").lines().map(String::strip).toList()) {
            List<String> fields = FIELDS.splitToStream(line)
                    .takeWhile(field -> !field.startsWith("#"))
                    .toList();
            List<String> owners = fields.stream()
                    .skip(1)
                    .filter(field -> field.contains("@") && field.length() <= LONGEST_OWNER)
                    .limit(MOST_OWNERS)
                    .toList();
            if (line.startsWith("[") || line.startsWith("^[")) {
                // GitLab's section heading, which may give owners to the rules that name none.
                sectionOwners = owners;
            } else if (!fields.isEmpty()
                    && !line.startsWith("!")
                    && CharMatcher.is('*').countIn(line) <= MOST_WILDCARDS) {
                String pattern = fields.get(0);
                rules.add(new Rule(
                        new FastIgnoreRule(pattern),
                        pattern.endsWith("/*"),
                        owners.isEmpty() ? sectionOwners : owners));
            }
        }
    }

    public List<String> of(String path) {
        return Lists.reverse(rules).stream()
                .filter(rule -> rule.pattern().isMatch(path.substring(folder.length()), false, rule.childrenOnly()))
                .findFirst()
                .map(Rule::owners)
                .orElse(List.of());
    }
}
