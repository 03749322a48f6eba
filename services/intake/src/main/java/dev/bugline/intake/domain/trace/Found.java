package dev.bugline.intake.domain.trace;

import dev.bugline.events.Trace;

/** A trace and the lines that it takes up: from start, counted from 0, to just before end. */
public record Found(Trace trace, int start, int end) {}
