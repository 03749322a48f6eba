package dev.bugline.platform.domain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;

/** Derived ids. They are stored in Jira and on topics, so this hash can never change. */
public final class Ids {
    private static final int HEX_DIGITS = 32;

    private Ids() {}

    /** The prefix, a hyphen and 128 bits of the parts' SHA-256. Where the parts divide matters. */
    public static String of(String prefix, String... parts) {
        Hasher hasher = Hashing.sha256().newHasher();
        for (String part : parts) {
            byte[] bytes = part.getBytes(UTF_8);
            hasher.putInt(bytes.length).putBytes(bytes);
        }
        return prefix + "-" + hasher.hash().toString().substring(0, HEX_DIGITS);
    }

    /** The start of an id, enough for people to tell it apart. */
    public static String brief(String id) {
        return id.substring(0, Math.min(id.length(), id.indexOf('-') + 9));
    }
}
