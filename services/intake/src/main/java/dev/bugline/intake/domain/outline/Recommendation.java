package dev.bugline.intake.domain.outline;

import com.google.common.base.Splitter;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the fix that a report recommends: in its name, in a sentence that names it, or in a remark under it. */
final class Recommendation {
    private static final Pattern PRAISE =
            Pattern.compile("\\b(?:recommended|preferred|recomendad[oa]|preferid[oa]|best choice|best option)\\b");
    private static final Pattern ADVICE =
            Pattern.compile("\\b(?:recommend\\w*+|recomend\\w*+|recomiend\\w*+|prefer\\w*+|apply|aplicar"
                    + "|implement|implementar|go with|choose|chose|chosen|pick|suggest|use)\\b");
    private static final Pattern DENIAL = Pattern.compile("\\b(?:not|no|dont|never|against|avoid)\\b");
    private static final Splitter CLAUSES = Splitter.onPattern("[.;!] |, but |, pero ");
    private static final int MAX_CLAUSE = 400;

    private Recommendation() {}

    static @Nullable Part among(List<Part> options, List<Part> all) {
        for (Part option : options) {
            if (praises(Texts.key(option.marker().name()))) {
                return option;
            }
        }
        if (options.size() < 2) {
            return null;
        }
        Part remarked = null;
        for (Part part : all) {
            boolean advises = part.marker().key().startsWith("recom");
            for (Line line : part.lines()) {
                for (String clause : CLAUSES.split(line.isCode() ? "" : line.text())) {
                    String key = Texts.key(Texts.shorten(clause, MAX_CLAUSE));
                    Part named = advised(key, advises, options);
                    if (named != null) {
                        return named;
                    }
                    remarked = remarked == null && options.contains(part) && praises(key) ? part : remarked;
                }
            }
        }
        return remarked;
    }

    private static boolean praises(String key) {
        return PRAISE.matcher(key).find() && !DENIAL.matcher(key).find();
    }

    /** The first option after the verb, as in "apply the proper fix", or else the one before "is recommended". */
    private static @Nullable Part advised(String clause, boolean underAdvice, List<Part> options) {
        Matcher advice = ADVICE.matcher(clause);
        boolean hasVerb = advice.find();
        if (!hasVerb && !underAdvice) {
            return null;
        }
        int verb = hasVerb ? advice.start() : 0;
        boolean subjectFirst =
                PRAISE.matcher(clause).find(verb) && clause.substring(0, verb).matches(".* (?:is|es)(?: the| la)? ");
        Part first = null;
        int firstAt = Integer.MAX_VALUE;
        for (Part option : options) {
            String name = Vocabulary.optionName(option.marker().key());
            int at = name.isEmpty() ? -1 : (clause + " ").indexOf(name + " ", subjectFirst ? 0 : verb);
            if (at >= 0 && at < firstAt) {
                first = option;
                firstAt = at;
            }
        }
        return first == null
                        || DENIAL.matcher(clause.substring(0, Math.max(verb, firstAt)))
                                .find()
                ? null
                : first;
    }
}
