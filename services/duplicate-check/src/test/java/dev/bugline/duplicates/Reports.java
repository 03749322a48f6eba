package dev.bugline.duplicates;

import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import java.util.List;

/** Reports as intake would give them. A report's id is "r-" and its source id. */
public final class Reports {
    private Reports() {}

    public static Report.Builder text(String id, String title, String body) {
        return Report.newBuilder()
                .setId("r-" + id)
                .setSourceId(id)
                .setFormat("text")
                .setTitle(title)
                .setBody(body);
    }

    public static Report.Builder crash(String id, String message) {
        return crash(id, new Thrown("IllegalStateException", message, List.of(own("Cart.total", "shop/Cart.java", 7))));
    }

    public static Report.Builder crash(String id, Thrown... chain) {
        Thrown outer = chain[0];
        return text(id, outer.getType(), outer.getMessage() + "\n" + outer.getFrames())
                .setTraces(List.of(new Trace("java", List.of(chain))))
                .setMostlyTrace(true);
    }

    public static Frame own(String function, String path, int line) {
        return new Frame(function, path, line, true, false);
    }

    public static Frame test(String function) {
        return new Frame(function, "CartTest.java", 1, true, true);
    }

    public static Frame library(String function) {
        return new Frame(function, null, null, false, false);
    }
}
