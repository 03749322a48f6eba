package dev.bugline.jira.domain;

import java.net.URI;

/** Where credentials may go. No name is looked up. */
public final class Addresses {
    private Addresses() {}

    public static boolean exposesCredentials(URI url) {
        return !isSecure(url) && !isLoopback(url);
    }

    /** A site on this machine or on plain http is not Atlassian's, so its credentials never go to Atlassian's hosts. */
    public static boolean mayBeAtlassians(URI site) {
        return isSecure(site) && !isLoopback(site);
    }

    private static boolean isSecure(URI url) {
        return url.getScheme().equalsIgnoreCase("https");
    }

    private static boolean isLoopback(URI url) {
        return url.getHost().matches("(?i)localhost|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");
    }
}
