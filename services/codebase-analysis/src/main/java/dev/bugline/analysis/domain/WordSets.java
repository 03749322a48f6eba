package dev.bugline.analysis.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;

/** Lets a long list of words be written as text. */
public final class WordSets {
    private WordSets() {}

    public static ImmutableSet<String> of(String words) {
        return ImmutableSet.copyOf(
                Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(words));
    }
}
