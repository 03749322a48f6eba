package dev.bugline.drafts.domain;

import dev.bugline.platform.domain.Ids;

/** A checksum in the draft itself, so that a person's edit is recognised even when the log is gone. */
public final class DraftSeal {
    private DraftSeal() {}

    /** The seal is the second line: out of the way of the title and of the text to paste. */
    public static String seal(String text) {
        int afterTitle = text.indexOf('\n') + 1;
        return text.substring(0, afterTitle) + line(text) + text.substring(afterTitle);
    }

    public static boolean edited(String found) {
        int afterTitle = found.indexOf('\n') + 1;
        int afterSeal = found.indexOf('\n', afterTitle) + 1;
        return afterSeal == 0
                || !seal(found.substring(0, afterTitle) + found.substring(afterSeal))
                        .equals(found);
    }

    private static String line(String text) {
        return "<!-- Bugline keeps this file up to date until you edit it. " + Ids.brief(Ids.of("d", text)) + " -->\n";
    }
}
