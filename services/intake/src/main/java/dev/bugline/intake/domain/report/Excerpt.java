package dev.bugline.intake.domain.report;

import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.trace.Found;
import dev.bugline.intake.domain.trace.Traces;
import java.util.BitSet;
import java.util.List;

/** Cuts a long log down to its start, its end, and the telling parts of its first traces. */
public final class Excerpt {
    private static final int WHOLE_CHARACTERS = 24_000;
    private static final int LINE_CHARACTERS = 400;
    private static final int EDGE_LINES = 25;
    private static final int CAUSE_LINES = 12;
    private static final int MAX_TRACES = 3;
    private static final int MAX_LINES = 200;

    private Excerpt() {}

    /** The text must be scrubbed already, since a cut may part a secret from what marks it. */
    public static String of(String log) {
        if (log.length() <= WHOLE_CHARACTERS) {
            return log;
        }
        List<String> lines = Texts.lines(log);
        BitSet kept = new BitSet();
        keepEdges(kept, 0, lines.size());
        for (Found trace : Traces.in(lines).stream().limit(MAX_TRACES).toList()) {
            keepEdges(kept, trace.start(), trace.end());
            for (int at = trace.end() - 1; at > trace.start() && kept.cardinality() < MAX_LINES; at--) {
                if (lines.get(at).contains("Caused by")) {
                    kept.set(at, Math.min(trace.end(), at + CAUSE_LINES));
                }
            }
        }
        StringBuilder excerpt = new StringBuilder();
        int next = 0;
        for (int at = kept.nextSetBit(0); at >= 0; at = kept.nextSetBit(at + 1)) {
            if (at > next) {
                excerpt.append("\t... ").append(at - next).append(" lines left out\n");
            }
            excerpt.append(Texts.shorten(lines.get(at), LINE_CHARACTERS)).append('\n');
            next = at + 1;
        }
        return excerpt.toString().stripTrailing();
    }

    private static void keepEdges(BitSet kept, int start, int end) {
        kept.set(start, Math.min(end, start + EDGE_LINES));
        kept.set(Math.max(start, end - EDGE_LINES), end);
    }
}
