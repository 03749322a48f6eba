package dev.bugline.jira.domain.markup;

import java.util.List;

/** The shapes that both ADF and wiki markup can hold. Quotes and items hold only paragraphs, code and lists. */
sealed interface Block {
    record Paragraph(List<Span> spans) implements Block {
        static Paragraph of(String text, Style style) {
            return new Paragraph(List.of(new Span(text, style)));
        }
    }

    record Heading(int level, List<Span> spans) implements Block {}

    /** The language is empty when none was named. */
    record Code(String language, String text) implements Block {}

    record Quote(List<Block> blocks) implements Block {}

    record Listing(boolean ordered, int start, List<Item> items) implements Block {}

    /** The first row is the header. */
    record Table(List<List<Paragraph>> rows) implements Block {}

    record Rule() implements Block {}

    record Item(Box box, Paragraph lead, List<Block> rest) {
        /** The first paragraph with a number and the box as text, where the markup cannot show them itself. */
        Paragraph spelledOut(String number) {
            Spans spans = new Spans();
            spans.add(number, Style.PLAIN);
            spans.add(
                    switch (box) {
                        case NONE -> "";
                        case TODO -> "☐ ";
                        case DONE -> "☑ ";
                    },
                    Style.PLAIN);
            lead.spans().forEach(span -> spans.add(span.text(), span.style()));
            return new Paragraph(spans.toList());
        }
    }

    enum Box {
        NONE,
        TODO,
        DONE
    }
}
