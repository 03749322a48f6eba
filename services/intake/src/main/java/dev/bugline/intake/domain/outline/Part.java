package dev.bugline.intake.domain.outline;

import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The text under one marker, up to the next. */
public final class Part {
    private final Marker marker;
    private final @Nullable Part parent;
    private final int source;
    private final @Nullable Part resumes;
    private final List<Line> lines = new ArrayList<>();
    private boolean hasText;

    Part(Marker marker, @Nullable Part parent, int source) {
        this(marker, parent, source, null);
    }

    private Part(Marker marker, @Nullable Part parent, int source, @Nullable Part resumes) {
        this.marker = marker;
        this.parent = parent;
        this.source = source;
        this.resumes = resumes;
        this.hasText = resumes == null && !marker.value().isEmpty();
    }

    /** A part for the text that goes on under this one's marker after a fact or a list item has interrupted it. */
    Part resume(int at) {
        return new Part(marker, parent, at, first());
    }

    void add(Line line) {
        lines.add(line);
        hasText |= !line.isBlank() && (line.isCode() || !Markdown.isRule(line.text()));
    }

    public Marker marker() {
        return marker;
    }

    public Meaning meaning() {
        return marker.meaning();
    }

    @Nullable
    Part parent() {
        return parent;
    }

    /** The index of the source line on which it starts. */
    int source() {
        return source;
    }

    boolean isResumed() {
        return resumes != null;
    }

    /** The part that this one resumes, or else itself. */
    Part first() {
        return resumes == null ? this : resumes;
    }

    public boolean hasText() {
        return hasText;
    }

    boolean endsInCode() {
        return !lines.isEmpty() && lines.get(lines.size() - 1).isCode();
    }

    List<Line> lines() {
        List<Line> all = new ArrayList<>();
        if (resumes == null && !marker.value().isEmpty()) {
            all.add(new Line(marker.value(), Line.Role.PROSE, source));
        }
        all.addAll(Markdown.dedent(lines));
        return all;
    }

    public String text() {
        return Markdown.join(lines());
    }

    /** Whether this part, or one that it stands under, passes the test. */
    boolean isWithin(Predicate<Part> test) {
        return test.test(this) || (parent != null && parent.isWithin(test));
    }

    /** Under a known heading, an unknown one is about the same. */
    public SectionKind kind() {
        boolean inherits = meaning() == Meaning.UNKNOWN || meaning() == Meaning.BUG;
        return inherits && parent != null && parent.marker.level() > 0
                ? parent.kind()
                : meaning().kind();
    }
}
