package dev.bugline.formatting.domain;

import java.util.Locale;

/** What a template can place. Each is CommonMark, and empty when there is nothing to say. */
enum Field {
    SUMMARY,
    NOTICE,
    REPORT,
    ACCEPTANCE,
    ACCEPTANCE_HEADING,
    PLAN,
    PLAN_HEADING,
    CODE,
    CODE_HEADING,
    RELATED,
    RELATED_HEADING,
    ALTERNATIVES,
    ALTERNATIVES_HEADING,
    DETAILS,
    DETAILS_HEADING,
    SOURCE;

    private final String tag = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** As a template writes it. */
    String tag() {
        return tag;
    }
}
