package dev.bugline.intake.domain.report;

import dev.bugline.events.SectionKind;

/** Text that a format keeps apart from the body, and that becomes one section. The heading may be empty. */
public record Piece(SectionKind kind, String heading, Style style, String text) {
    /** How the text is shown. */
    public enum Style {
        PROSE,
        /** Prose that is shown with the report but is not part of it, so it changes neither its id nor its traces. */
        CONTEXT,
        /** One "name: value" a line, so that the scrubber sees each name. */
        LIST,
        /** Fenced, and cut down to what matters when it is long. */
        CODE,
        /** Like code, but written from a trace that came as data, so there is nothing to find in it. */
        TRACE
    }
}
