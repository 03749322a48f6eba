package dev.bugline.platform.domain.scrub;

import dev.bugline.platform.domain.scrub.Name.Strength;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words that make a name a secret's, in English and Spanish. */
enum Keyword {
    PASSWORD(
            "password",
            "passwd",
            "passphrase",
            "passcode",
            "_pw",
            "pwd",
            "contraseña",
            "contrasena",
            "contrasenia",
            "secret",
            "secreto",
            "secreta"),
    PASS("pass", "clave"),
    TOKEN("token"),
    KEY("key", "llave"),
    CREDENTIAL("credential", "credentials", "credencial", "credenciales", "auth", "psk"),
    PERSONAL_ACCESS_TOKEN("_pat"),
    SESSION("session", "sid"),
    SESSION_ID("sessionid", "sessid"),
    SIGNATURE("signature", "sig"),
    AUTHORIZATION("authorization"),
    COOKIE("cookie", "cookies");

    /**
     * Where a keyword stands.
     *
     * @param before the letters just before it, in lower case and across separators, as "api" is in "API key"
     * @param qualified whether its name starts with other words
     * @param variable whether its name has other words and is in upper case
     */
    record Use(String before, boolean startsWord, boolean qualified, boolean variable, boolean inQuery) {
        boolean follows(Pattern qualifiers) {
            return qualifiers.matcher(before).matches();
        }
    }

    private static final Pattern KEY_OF_SECRET = Pattern.compile(
            ".*(?:api|access|secret|private|account|shared|signing"
                    + "|encryption|master|license|licence|subscription|auth|app|application|client|consumer|admin|service|hmac|jwt)");
    private static final Pattern TOKEN_OF_SECRET = Pattern.compile(".*(?:api|access|auth|refresh|bearer|session|secret"
            + "|security|private|personal|bot|id|csrf|xsrf|jwt|sas|github|gitlab|jira|slack|npm|vault)");
    private static final Pattern TOKEN_OF_NO_SECRET =
            Pattern.compile(".*(?:publickey|unexpected|illegal|unrecogni[sz]ed)");
    private static final Pattern PASS_OF_SECRET =
            Pattern.compile(".*(?:db|sql|user|admin|root|smtp|mail|ftp|ssh|auth|proxy|redis|store|key|require)");
    private static final Pattern KEY_OF_NO_SECRET = Pattern.compile(
            ".*(?:public|pub|publishable|primary|foreign|cache|idempotency|partition|sort|issue|project)");
    private static final Pattern NAME_OF_A_FEATURE = Pattern.compile(".*(?:forgot|reset|change)");

    private final String words;

    Keyword(String... words) {
        this.words = String.join(",", words);
    }

    List<String> words() {
        return List.of(words.split(","));
    }

    /** Null where the word names no secret. */
    @Nullable
    Strength strength(Use use) {
        boolean isSetting = use.variable() || use.inQuery();
        return switch (this) {
            case PASSWORD ->
                !use.qualified() && use.follows(NAME_OF_A_FEATURE) ? Strength.AMBIGUOUS : Strength.PASSWORD;
            case PASS ->
                use.follows(PASS_OF_SECRET) || (use.startsWord() && isSetting)
                        ? Strength.PASSWORD
                        : when(use.startsWord(), Strength.AMBIGUOUS);
            case TOKEN ->
                when(
                        !use.follows(TOKEN_OF_NO_SECRET),
                        isSetting || use.follows(TOKEN_OF_SECRET) ? Strength.CREDENTIAL : Strength.AMBIGUOUS);
            case KEY ->
                use.follows(KEY_OF_SECRET)
                        ? Strength.CREDENTIAL
                        : when(
                                use.startsWord() && (isSetting || use.qualified()) && !use.follows(KEY_OF_NO_SECRET),
                                Strength.FAINT);
            case CREDENTIAL, AUTHORIZATION, COOKIE -> when(use.startsWord(), Strength.AMBIGUOUS);
            case SESSION -> when(use.startsWord(), Strength.FAINT);
            case SESSION_ID, PERSONAL_ACCESS_TOKEN -> Strength.FAINT;
            case SIGNATURE -> when(use.startsWord() && use.inQuery(), Strength.AMBIGUOUS);
        };
    }

    private static @Nullable Strength when(boolean condition, Strength strength) {
        return condition ? strength : null;
    }
}
