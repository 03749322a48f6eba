package dev.bugline.platform.domain.scrub;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes the secrets in Authorization and Cookie headers, and keeps the scheme and the cookies' names. */
final class Headers {
    private static final String OPENING = "\\[?(?:\\\\{0,7}+[\"']|`|&quot;)?";
    private static final Pattern SCHEME = Pattern.compile(
            OPENING
                    + "(?i:basic|bearer|token|negotiate|ntlm|api-?key|key|bot|ssws|splunk|geniekey|jwt|dpop|sharedkey|aws|oauth) {1,4}+(?!\\w++=\\\\?[\"\\w])");
    private static final Pattern PROSE = Pattern.compile("auth[a-z]*|tokens?|[a-z]{1,3}");
    private static final Pattern SIGNED = Pattern.compile(OPENING + "[A-Za-z][\\w-]{2,30}+ (?=\\w{1,30}+=)");
    private static final Pattern PARAMETER = Pattern.compile(
            "[, ]{0,4}+(?:(?i:response|c?nonce|opaque|mac|\\w{0,20}(?:signature|token|credential|key))=(?:\\\\{0,7}+\")?([^\\s\",\\\\']++)"
                    + "|\\w{1,30}+=(?:\\\\{0,7}+\"[^\"\\n]{0,200}+|[^\\s\",]{1,200}+))(?:\\\\{0,7}+\")?");
    private static final Pattern COOKIES_START = Pattern.compile(OPENING);
    private static final Pattern COOKIE = Pattern.compile(
            "(?:; ?)?(?:(?i:(?:path|domain|expires|max-age|samesite|priority|version)=[^;\\n\"]{0,200}+|secure\\b|httponly\\b)"
                    + "|[\\w.%$\\[\\]-]{1,100}+=(?:\"([^\\s\";,]++)\"(?=;|\\s|$)|([^\\s\"'`;\\\\<|]*+)))");
    private static final Pattern JAR = Pattern.compile("\\{(?=\\s{0,40}+\\\\?[\"'])|\\[(?=\\s{0,40}+\\[)");
    private static final Pattern JAR_ENTRY = Pattern.compile(
            "[\\s,\\[]{0,80}+(\\\\?[\"'])[^\"'\\\\\\n]{1,100}+\\1 ?[:,]\\s{0,40}+\\1([^\"'\\\\\\n]*+)\\1(?:\\s{0,40}+](?=,))?");

    private Headers() {}

    /** Tells whether the value had a scheme. */
    static boolean authorization(Scan scan, Notation notation, int start) {
        Matcher scheme = notation == Notation.SPACED ? null : scan.match(SCHEME, start);
        if (scheme != null) {
            Value credential = Value.bare(scan, scheme.end(), Integer.MAX_VALUE);
            String text = credential.sample(scan);
            if (!Values.isOrdinary(text) && !PROSE.matcher(text).matches()) {
                redact(scan, credential.start(), credential.end());
            }
            return true;
        }
        Matcher signed = scan.match(SIGNED, start);
        if (signed != null) {
            redactEach(scan, PARAMETER, signed.end(), 1);
        }
        return signed != null;
    }

    /** Tells whether the value was a list of cookies. */
    static boolean cookies(Scan scan, Name name, Notation notation, int start) {
        if (notation == Notation.SPACED && !name.text().startsWith("-")) {
            return false;
        }
        if (scan.matches(JAR, start)) {
            return redactEach(scan, JAR_ENTRY, start + 1, 2);
        }
        Matcher opening = scan.match(COOKIES_START, start);
        return opening != null && redactEach(scan, COOKIE, opening.end(), 1);
    }

    /** Follows a list for as long as its entries match, and tells whether any did. */
    private static boolean redactEach(Scan scan, Pattern entry, int start, int firstSecretGroup) {
        if (scan.isInsideList(start)) {
            return true;
        }
        int position = start;
        for (Matcher match = scan.match(entry, position); match != null; match = scan.match(entry, position)) {
            for (int group = firstSecretGroup; group <= match.groupCount(); group++) {
                if (match.start(group) >= 0) {
                    redact(scan, match.start(group), match.end(group));
                }
            }
            position = match.end();
        }
        scan.finishList(position);
        return position > start;
    }

    private static void redact(Scan scan, int start, int end) {
        if (!Values.isPlaceholder(new Value(start, end, false).sample(scan))) {
            scan.redact(start, end);
        }
    }
}
