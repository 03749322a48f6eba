package dev.bugline.intake.domain.report;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.bugline.events.Priority;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.DateOrder;
import dev.bugline.intake.domain.Dates;
import dev.bugline.intake.domain.PluginFormat;
import dev.bugline.intake.domain.Priorities;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.outline.Facts;
import dev.bugline.intake.domain.outline.Meaning;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Settles what a report states, where a format's own field comes before the prose, and notes what was unclear. */
final class Statements {
    private static final Pattern COMMIT = Pattern.compile("\\p{XDigit}{7,40}+\\b");
    private static final Pattern JIRA_KEY = Pattern.compile("(?:.*/)?([A-Z][A-Z0-9_]{0,60}+-\\d{1,10}+)");
    private static final Pattern REMARK = Pattern.compile(" ?\\([^()]*+\\)|(?:: | [-–—] )[^,\\n]*+");
    private static final Splitter COMPONENTS = Splitter.on(CharMatcher.anyOf(",;\n"))
            .trimResults(CharMatcher.anyOf(" ."))
            .omitEmptyStrings();
    private static final Set<String> DEPLOYMENTS = Texts.setOf(
            "production, prod, staging, stage, preprod, qa, uat, development, dev, sandbox, produccion, desarrollo");
    private static final Set<String> FINISHED =
            Texts.setOf("fixed, resolved, closed, done, resuelto, cerrado, corregido, solucionado");
    private static final Set<String> ONLY_IN_PLUGIN = Texts.setOf("investigation trail, agents used, reported issue");
    private static final int MAX_COMPONENT_WORDS = 5;

    private final Content content;
    private final Facts facts;
    private final List<String> warnings = new ArrayList<>();

    Statements(Content content) {
        this.content = content;
        this.facts = content.facts();
    }

    @Nullable
    Priority priority(String field, List<String> labels, String title, String fallback) {
        Optional<Priority> stated = Priorities.of(field)
                .or(() -> facts.rating(Meaning.PRIORITY))
                .or(() -> facts.rating(Meaning.SEVERITY))
                .or(() -> labels.stream()
                        .flatMap(label -> Priorities.ofLabel(label).stream())
                        .sorted()
                        .findFirst())
                .or(() -> Priorities.ofTitle(title))
                .or(() -> facts.rating(Meaning.RISK))
                .or(() -> facts.rating(Meaning.IMPACT))
                .or(() -> Priorities.of(fallback));
        String written =
                Texts.firstLine(Texts.firstOf(field, facts.first(Meaning.PRIORITY), facts.first(Meaning.SEVERITY)));
        if (stated.isEmpty() && !Priorities.isUnrated(written) && !written.startsWith("[")) {
            warnings.add(
                    "has the rating \"%s\", which is on no known scale, so it gets no priority; use Critical, High, Medium, Low, P0 to P3 or S1 to S4"
                            .formatted(Texts.shorten(written, 40)));
        }
        return stated.orElse(null);
    }

    @Nullable
    Instant time(String field, DateOrder order) {
        String written = Texts.firstOf(field, Texts.firstLine(facts.first(Meaning.DATE)));
        if (written.isEmpty()) {
            return null;
        }
        Dates.Reading reading = Dates.read(written, order);
        if (reading.ambiguous()) {
            warnings.add(
                    "has the date \"%s\", whose day and month could change places, so it is not used; write it as year-month-day, or set intake.date-order to dmy or mdy"
                            .formatted(written));
        } else if (reading.time() == null && !field.isEmpty()) {
            warnings.add(
                    "has the date \"%s\", which cannot be read, so it is not used; write it as 2026-03-09T10:15:00Z"
                            .formatted(Texts.shorten(written, 40)));
        }
        return reading.time();
    }

    List<String> labels() {
        return facts.all(Meaning.LABELS).stream()
                .flatMap(list -> Texts.entries(list).stream())
                .map(label -> CharMatcher.anyOf("[]# ").trimFrom(label))
                .toList();
    }

    /** Their names, without remarks on them. */
    List<String> components() {
        return COMPONENTS
                .splitToStream(REMARK.matcher(facts.first(Meaning.COMPONENTS)).replaceAll(""))
                .filter(name -> Texts.words(name).size() <= MAX_COMPONENT_WORDS && !Priorities.isUnrated(name))
                .toList();
    }

    String environment(String field) {
        return facts.all(Meaning.ENVIRONMENT).stream()
                .flatMap(value -> Texts.words(Texts.key(Texts.shorten(value, 80))).stream()
                        .limit(1))
                .filter(word -> field.isEmpty() && DEPLOYMENTS.contains(word))
                .findFirst()
                .orElse(field);
    }

    String commit(String field) {
        Matcher commit = COMMIT.matcher(Texts.firstOf(field, facts.first(Meaning.COMMIT)));
        // A revision of digits alone is more likely a build's number.
        boolean hash = commit.lookingAt()
                && (!field.isEmpty() || !CharMatcher.inRange('0', '9').matchesAllOf(commit.group()));
        return hash ? commit.group().toLowerCase(Locale.ROOT) : "";
    }

    /** Null when the value is no key. */
    static @Nullable String jiraKey(String written) {
        Matcher key = JIRA_KEY.matcher(written.toUpperCase(Locale.ROOT));
        return key.matches() ? key.group(1) : null;
    }

    List<String> warnings() {
        List<String> all = new ArrayList<>(warnings);
        List<String> status = Texts.words(Texts.key(facts.first(Meaning.STATUS)));
        if (!status.isEmpty() && FINISHED.contains(status.get(0))) {
            all.add("says that it is already " + status.get(0));
        }
        if (content.masthead().debuggingReport()
                || content.parts().stream()
                        .anyMatch(part -> ONLY_IN_PLUGIN.contains(part.marker().key()))) {
            PluginFormat.PARTS.stream()
                    .filter(part -> part.needed() && !has(part.kind()))
                    .forEach(part -> all.add("is a debugging report without its \"" + part.heading() + "\" section"));
        }
        return all;
    }

    private boolean has(SectionKind kind) {
        return content.parts().stream().anyMatch(part -> part.kind() == kind && part.hasText());
    }
}
