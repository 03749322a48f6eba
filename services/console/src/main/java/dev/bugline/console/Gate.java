package dev.bugline.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.hash.Hashing;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Decides who a request is from, or refuses it. */
final class Gate {
    private static final String TOKEN_ACTOR = "token:api";

    /** How a sender signs the body: an HMAC-SHA256 in hexadecimal, after the prefix. */
    record Signature(String sender, String header, String prefix, Setting<String> secret) {
        static final Signature GITHUB =
                new Signature("github", "X-Hub-Signature-256", "sha256=", ConsoleSettings.GITHUB_SECRET);
        static final Signature SENTRY =
                new Signature("sentry", "Sentry-Hook-Signature", "", ConsoleSettings.SENTRY_SECRET);
    }

    private final String token;
    private final Settings settings;

    Gate(String token, Settings settings) {
        this.token = token;
        this.settings = settings;
    }

    /** Takes the token as a bearer, or as the password of basic authentication for senders that have nothing else. */
    String byToken(Context request) {
        String header = Strings.nullToEmpty(request.header("Authorization")).strip();
        List<String> parts = Splitter.on(' ').omitEmptyStrings().splitToList(header);
        if (parts.size() != 2) {
            throw new Refusal(
                    HttpStatus.UNAUTHORIZED, "Send the API token in the header \"Authorization: Bearer TOKEN\".");
        }
        String given = parts.get(0).equalsIgnoreCase("Basic") ? password(parts.get(1)) : parts.get(1);
        if (!same(token, given)) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, "The API token is wrong.");
        }
        return TOKEN_ACTOR;
    }

    /** A signature that can be checked decides. Without one the token is needed, and is checked before the body is read. */
    String bySignature(Context request, Signature signature, Supplier<byte[]> body) {
        String given = request.header(signature.header());
        Optional<String> secret = settings.find(signature.secret());
        if (given != null && secret.isEmpty() && request.header("Authorization") == null) {
            throw new Refusal(
                    HttpStatus.UNAUTHORIZED,
                    "The signature cannot be checked, because %s is not set."
                            .formatted(signature.secret().variable()));
        }
        if (given == null || secret.isEmpty()) {
            return byToken(request);
        }
        String expected = signature.prefix()
                + Hashing.hmacSha256(secret.get().getBytes(UTF_8)).hashBytes(body.get());
        if (!same(expected, given.strip())) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, signature.header() + " does not match the body.");
        }
        return "webhook:" + signature.sender();
    }

    private static String password(String encoded) {
        try {
            String pair = new String(Base64.getDecoder().decode(encoded), UTF_8);
            return pair.substring(pair.indexOf(':') + 1);
        } catch (IllegalArgumentException e) {
            return "";
        }
    }

    /** In constant time. */
    private static boolean same(String expected, String given) {
        return MessageDigest.isEqual(given.getBytes(UTF_8), expected.getBytes(UTF_8));
    }
}
