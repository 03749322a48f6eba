package dev.bugline.duplicates.domain;

import dev.bugline.duplicates.domain.similarity.Ranker;
import java.time.Duration;

/**
 * The settings that decisions depend on.
 *
 * @param grace how long after a fix its repeats are still expected
 * @param reopen whether a regression reopens the fixed ticket in place of a new one
 * @param hold whether a report with a suggestion waits for a person
 * @param threshold the least chance at which a candidate is suggested
 */
public record Policy(Duration grace, boolean reopen, boolean hold, double threshold, Ranker ranker) {}
