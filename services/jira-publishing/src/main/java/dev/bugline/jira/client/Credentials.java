package dev.bugline.jira.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import dev.bugline.jira.domain.JiraFailure;
import java.util.Base64;

/** The value of the Authorization header. */
interface Credentials {
    String header();

    /** Drops a header that Jira refused, and returns whether another can be had. */
    default boolean renew(String refused) {
        return false;
    }

    static Credentials bearer(String token) {
        return () -> "Bearer " + token;
    }

    static Credentials basic(String user, String token) {
        String header = "Basic " + Base64.getEncoder().encodeToString((user + ":" + token).getBytes(UTF_8));
        return () -> header;
    }

    /** The HTTP client would quote a token that no header can hold in its error. */
    static String checked(String token) {
        String stripped = token.strip();
        if (stripped.isEmpty() || !CharMatcher.inRange('!', '~').matchesAllOf(stripped)) {
            throw JiraFailure.unusable("The Jira token is empty, or holds a space or a character that no token has.");
        }
        return stripped;
    }
}
