package dev.bugline.duplicates.domain.identity;

import dev.bugline.events.Report;
import dev.bugline.platform.domain.Ids;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Grounds for merging without asking: reports that share a key are one problem.
 *
 * @param id the id of a problem that this key opens
 */
public record IdentityKey(Rule rule, String id) {

    /**
     * The ids are markers in Jira, so a released rule never changes. A better one is added under a new version, above
     * the old, which goes on recognising the problems that it opened.
     */
    public enum Rule {
        SOURCE("source/1", "Its source reports it as the same problem."),
        TRACE("trace/1", "It has the same exception and message, thrown through the same code."),
        TEXT("text/1", "It has the same title and text.");

        private final String version;
        private final String reason;

        Rule(String version, String reason) {
            this.version = version;
            this.reason = reason;
        }

        public String reason() {
            return reason;
        }

        private IdentityKey key(String scope, String value) {
            return new IdentityKey(this, Ids.of("p", scope, version + ":" + value));
        }
    }

    /** Broadest first. */
    public static List<IdentityKey> of(String scope, Report report) {
        List<IdentityKey> keys = new ArrayList<>();
        String source = report.getSourceIdentity();
        if (source != null) {
            keys.add(Rule.SOURCE.key(scope, source));
        }
        TraceSignature.of(report).ifPresent(signature -> keys.add(Rule.TRACE.key(scope, signature)));
        // A title alone proves nothing, but beside a source's identity it tells a split report from its former problem.
        String body = report.getBody().isBlank() && source != null ? source : report.getBody();
        ofText(scope, report.getTitle(), body).ifPresent(keys::add);
        return keys;
    }

    /** Empty when the body is. */
    public static Optional<IdentityKey> ofText(String scope, String title, String body) {
        String text = normalise(body);
        return text.isEmpty() ? Optional.empty() : Optional.of(Rule.TEXT.key(scope, normalise(title) + "\n" + text));
    }

    private static String normalise(String text) {
        String lower = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        char[] kept = new char[lower.length()];
        int length = 0;
        boolean gap = false;
        for (int index = 0; index < lower.length(); index++) {
            char character = lower.charAt(index);
            if (Character.isWhitespace(character)) {
                gap = length > 0;
            } else {
                if (gap) {
                    kept[length++] = ' ';
                }
                kept[length++] = character;
                gap = false;
            }
        }
        return new String(kept, 0, length);
    }
}
