package dev.bugline.analysis.domain.rank;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a report spells as a name, a path or a module, whether or not the repository has it. */
final class Mentions {
    private static final int LONGEST_RUN = 300;
    private static final Splitter AROUND_PATHS =
            Splitter.on(CharMatcher.anyOf(":#")).trimResults(CharMatcher.is('.'));

    /** A name as the report spells it. A member is also listed with its owner, as in "Cart.total". */
    static final class Name {
        final String text;
        final boolean inTitle;
        boolean code;
        int count;

        private Name(String text, boolean inTitle) {
            this.text = text;
            this.inTitle = inTitle;
        }
    }

    private final Query query;
    private final String text;
    private final Map<String, Name> names = new LinkedHashMap<>();
    private final Map<String, Boolean> paths = new LinkedHashMap<>();
    private final Set<List<String>> modules = new LinkedHashSet<>();

    Mentions(Query query) {
        this.query = query;
        this.text = query.text();
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            while (at < text.length() && (inName(at) || "./\\-:#".indexOf(text.charAt(at)) >= 0)) {
                at++;
            }
            if (at > start && at - start <= LONGEST_RUN) {
                run(start, at);
            }
        }
    }

    private boolean inName(int at) {
        char character = at < 0 || at >= text.length() ? ' ' : text.charAt(at);
        return character == '_' || (character < 128 && Character.isLetterOrDigit(character));
    }

    /** Takes a run such as {@code a/b.py:12}, {@code a.b.C} or {@code a::C::d}. */
    private void run(int start, int end) {
        String run = text.substring(start, end);
        boolean path = run.indexOf('/') >= 0 || run.indexOf('\\') >= 0;
        if (run.indexOf('.') >= 0) {
            for (String piece : AROUND_PATHS.split(run)) {
                if (piece.indexOf('.') > 0) {
                    paths.putIfAbsent(piece, query.inTitle(start));
                }
            }
        }
        List<String> chain = new ArrayList<>();
        for (int at = start; at < end; at++) {
            int from = at;
            while (inName(at)) {
                at++;
            }
            if (at == from) {
                continue;
            }
            String name = text.substring(from, at);
            boolean member = from > start && ".:#".indexOf(text.charAt(from - 1)) >= 0;
            if (!member) {
                chain.clear();
            }
            if (!path || (member && text.charAt(from - 1) != '.')) {
                note(name, from, member || looksLikeCode(from, at));
                if (!chain.isEmpty()) {
                    note(chain.get(chain.size() - 1) + "." + name, from, true);
                }
            }
            chain.add(name);
        }
        if (!path && chain.size() > 1 && !imported(start)) {
            modules.add(chain);
        }
    }

    private boolean imported(int start) {
        return text.startsWith("from ", start - 5)
                || text.startsWith("import ", start - 7)
                || text.startsWith("use ", start - 4);
    }

    private boolean looksLikeCode(int start, int end) {
        boolean code = text.startsWith("`", start - 1)
                || text.startsWith("(", end)
                || text.startsWith("::", end)
                || (text.startsWith(".", end) && inName(end + 1));
        boolean midSentence = text.startsWith(" ", start - 1) && (inName(start - 2) || text.startsWith(",", start - 2));
        for (int at = midSentence ? start : start + 1; at < end && !code; at++) {
            code = Character.isUpperCase(text.charAt(at)) || text.charAt(at) == '_';
        }
        return code;
    }

    private void note(String spelling, int offset, boolean code) {
        Name name = names.computeIfAbsent(spelling, key -> new Name(spelling, query.inTitle(offset)));
        name.code |= code;
        name.count++;
    }

    Collection<Name> names() {
        return names.values();
    }

    /** Each with whether it is in the title. */
    Map<String, Boolean> paths() {
        return paths;
    }

    Set<List<String>> modules() {
        return modules;
    }
}
