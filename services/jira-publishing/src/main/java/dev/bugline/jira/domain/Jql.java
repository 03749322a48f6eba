package dev.bugline.jira.domain;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The few queries that Bugline makes. Only keys, ids and times go into them, and always in quotes. */
public final class Jql {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    private Jql() {}

    public static String project(String key) {
        return "project = " + quote(key);
    }

    /** Jira reads the time in the account's zone. Where clocks go back, the earlier reading is meant. */
    public static String changedSince(String project, Instant time, ZoneId zone) {
        ZoneOffset offset = Stream.of(time, time.plus(Duration.ofHours(2)))
                .map(zone.getRules()::getOffset)
                .min(Comparator.comparing(ZoneOffset::getTotalSeconds))
                .orElseThrow();
        return project(project) + " AND updated >= " + quote(MINUTE.format(time.atOffset(offset)));
    }

    public static String among(Collection<String> idsOrKeys) {
        return idsOrKeys.stream().map(Jql::quote).collect(Collectors.joining(", ", "key in (", ")"));
    }

    /** In the order of keys, from the first or from after the given one. */
    public static String ordered(String condition, Optional<String> afterKey) {
        return condition + afterKey.map(key -> " AND key > " + quote(key)).orElse("") + " ORDER BY key ASC";
    }

    private static String quote(String value) {
        return '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
