package dev.bugline.simulator;

import java.time.Instant;

/**
 * A file on an issue.
 *
 * @param size in bytes
 * @param text the content, read as UTF-8
 */
public record Attachment(long id, String filename, String mimeType, int size, String text, Instant created) {}
