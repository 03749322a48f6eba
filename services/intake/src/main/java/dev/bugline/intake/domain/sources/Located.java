package dev.bugline.intake.domain.sources;

import dev.bugline.intake.domain.report.Candidate;

/** A candidate and the line of its file, from 1, on which it starts. */
public record Located(long line, Candidate candidate) {}
