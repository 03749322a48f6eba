package dev.bugline.intake;

/** What a request body is known to hold. */
public enum Format {
    /** One object, an array of them, or one a line, each with a title and a body. */
    REPORTS,
    /** Any of Sentry's three webhooks. */
    SENTRY,
    /** Alertmanager's webhook. */
    ALERTMANAGER,
    /** GitHub's issue webhook, or issues as its API lists them. */
    GITHUB
}
