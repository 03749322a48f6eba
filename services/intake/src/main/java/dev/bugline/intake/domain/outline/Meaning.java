package dev.bugline.intake.domain.outline;

import dev.bugline.events.SectionKind;

/** What a heading or label announces. It is finer than the kind of section that it becomes. */
public enum Meaning {
    SUMMARY(SectionKind.SUMMARY),
    /** Why a feature is wanted. */
    MOTIVATION(SectionKind.SUMMARY),
    REPRODUCTION(SectionKind.REPRODUCTION),
    EXPECTED(SectionKind.EXPECTED),
    ACTUAL(SectionKind.ACTUAL),
    CAUSE(SectionKind.CAUSE),
    EVIDENCE(SectionKind.EVIDENCE),
    IMPACT(SectionKind.IMPACT),
    LOG(SectionKind.LOG),
    VERIFICATION(SectionKind.VERIFICATION),
    REMEDY(SectionKind.REMEDY),
    /** The feature that is wanted. */
    PROPOSAL(SectionKind.REMEDY),
    /** Several fixes, each under a heading of its own. */
    OPTIONS(SectionKind.REMEDY),
    /** One of several fixes. */
    OPTION(SectionKind.REMEDY),
    /** Several bugs, each under a heading or in a list item of its own. */
    BUGS(SectionKind.SUMMARY),
    /** One of several numbered bugs. */
    BUG(SectionKind.OTHER),
    /** Remarks and other bugs, whose ratings are not this report's. */
    ASIDE(SectionKind.OTHER),
    /** A form's boxes that the sender must tick. */
    CONSENT(SectionKind.OTHER),
    OTHER(SectionKind.OTHER),
    UNKNOWN(SectionKind.OTHER),

    ENVIRONMENT(SectionKind.ENVIRONMENT, true),
    COMMIT(SectionKind.ENVIRONMENT, true),
    COMPONENTS(SectionKind.IMPACT, true),
    RISK(SectionKind.IMPACT, true),
    TITLE(SectionKind.SUMMARY, true),
    PRIORITY(SectionKind.OTHER, true),
    SEVERITY(SectionKind.OTHER, true),
    TYPE(SectionKind.OTHER, true),
    LABELS(SectionKind.OTHER, true),
    DATE(SectionKind.OTHER, true),
    STATUS(SectionKind.OTHER, true),
    /** Any other name with a short value, such as the reporter. */
    DETAIL(SectionKind.OTHER, true);

    private final SectionKind kind;
    private final boolean fact;

    Meaning(SectionKind kind) {
        this(kind, false);
    }

    Meaning(SectionKind kind, boolean fact) {
        this.kind = kind;
        this.fact = fact;
    }

    public SectionKind kind() {
        return kind;
    }

    /** A fact has a short value, and the text after it belongs to what came before. */
    public boolean isFact() {
        return fact;
    }
}
