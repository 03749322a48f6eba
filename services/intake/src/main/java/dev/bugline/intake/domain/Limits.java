package dev.bugline.intake.domain;

/** How much intake takes. A report within these limits fits an event of 4 MiB with all that is derived from it. */
public final class Limits {
    /** One report's text, in bytes of UTF-8. */
    public static final int REPORT_BYTES = 512 * 1024;

    /** What must be held whole: one JSON value, XML element, CSV row or mail. In characters. */
    public static final int RECORD_CHARACTERS = 32 * 1024 * 1024;

    /** One input after decompression, in bytes. */
    public static final long INPUT_BYTES = 1024L * 1024 * 1024;

    /** Levels of JSON, XML or MIME. */
    public static final int NESTING = 200;

    /** A title, label or other one-line field, in characters. */
    public static final int FIELD_CHARACTERS = 250;

    /** Entries in a report's lists of labels, components or citations. */
    public static final int LIST_ENTRIES = 100;

    public static final String REPORT_TOO_LARGE =
            "is larger than the limit of 512 KiB for one report; shorten it, or submit its logs as .log files";
    public static final String RECORD_TOO_LARGE = "is larger than the limit of 32 MiB for one record; split it";
    public static final String INPUT_TOO_LARGE = "is larger than the limit of 1 GiB for one input; split it";
    public static final String TOO_DEEP = "is nested deeper than the limit of " + NESTING + " levels";

    private Limits() {}
}
