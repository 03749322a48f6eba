package dev.bugline.analysis.source;

import org.jspecify.annotations.Nullable;

/**
 * One state of a source.
 *
 * @param key changes whenever a file does
 * @param commit null for a plain folder
 */
public record Revision(String key, @Nullable String commit) {}
