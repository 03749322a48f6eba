package dev.bugline.jira.domain.markup;

import java.util.ArrayList;
import java.util.List;

/** Collects text into spans of which none is empty and no two neighbours share a style. */
final class Spans {
    private final List<Span> finished = new ArrayList<>();
    private final StringBuilder open = new StringBuilder();
    private Style openStyle = Style.PLAIN;

    void add(String text, Style style) {
        if (text.isEmpty()) {
            return;
        }
        if (!style.equals(openStyle)) {
            finish();
            openStyle = style;
        }
        open.append(text);
    }

    List<Span> toList() {
        finish();
        return finished;
    }

    private void finish() {
        if (!open.isEmpty()) {
            finished.add(new Span(open.toString(), openStyle));
            open.setLength(0);
        }
    }
}
