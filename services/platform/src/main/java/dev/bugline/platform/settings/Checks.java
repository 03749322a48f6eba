package dev.bugline.platform.settings;

import java.net.URI;

/** Checks that several settings share. */
public final class Checks {
    private Checks() {}

    /** Credentials are refused in an address, because addresses appear in logs, events and tickets. */
    public static boolean webAddress(URI url) {
        return url.getHost() != null
                && url.getUserInfo() == null
                && ("https".equalsIgnoreCase(url.getScheme()) || "http".equalsIgnoreCase(url.getScheme()));
    }
}
