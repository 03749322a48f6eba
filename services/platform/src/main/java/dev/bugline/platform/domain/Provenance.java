package dev.bugline.platform.domain;

/** Who makes events, under which version of the rules and which digest of the settings. */
public record Provenance(String worker, String rules, String settings) {}
