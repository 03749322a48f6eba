package dev.bugline.platform.domain;

import com.google.common.base.Ascii;
import java.util.Locale;

/** Small turns of English that messages share. */
public final class Words {
    private Words() {}

    /** A constant as a name: "Highest" for HIGHEST. */
    public static String of(Enum<?> constant) {
        return constant.name().charAt(0) + lower(constant).substring(1);
    }

    public static String lower(Enum<?> constant) {
        return Ascii.toLowerCase(constant.name());
    }

    /** "1 draft", "2,503 drafts". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
