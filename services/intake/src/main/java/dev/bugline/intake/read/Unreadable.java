package dev.bugline.intake.read;

import java.io.IOException;

/** Input that cannot be read on. The message is the reason, in words for its sender. */
final class Unreadable extends IOException {
    private static final long serialVersionUID = 1L;

    Unreadable(String reason) {
        super(reason);
    }
}
