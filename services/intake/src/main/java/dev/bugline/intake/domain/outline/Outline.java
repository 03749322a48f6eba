package dev.bugline.intake.domain.outline;

import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Divides lines of CommonMark into parts, in order. A marker that opens no part stays in the text. */
public final class Outline {
    private static final Pattern LINK = Pattern.compile("]\\((https?:[^\\s()<>]++)\\)");
    private static final Pattern PHASE = Pattern.compile("(?:phase|fase) \\d\\b");

    private final List<Part> parts = new ArrayList<>();
    private Part current = new Part(Marker.ROOT, null, 0);
    private boolean afterBlank = true;

    private Outline() {
        parts.add(current);
    }

    public static List<Part> of(List<Line> lines) {
        Outline outline = new Outline();
        int at = 0;
        while (at < lines.size()) {
            Line line = lines.get(at);
            Marker marker = Markers.at(lines, at);
            if (marker != null && outline.open(marker, line)) {
                at += marker.span();
            } else {
                outline.add(line);
                at++;
            }
            outline.afterBlank = line.isBlank() || line.isCode();
        }
        return outline.parts;
    }

    private boolean open(Marker found, Line line) {
        Part parent = current;
        while (parent.marker().level() >= found.level()) {
            parent = Objects.requireNonNull(parent.parent());
        }
        Marker marker = inContext(found, parent, line.text().contains("**"));
        if (!opens(marker, parent)) {
            return false;
        }
        current = new Part(marker, parent, line.source());
        parts.add(current);
        // A heading is plain text, so the addresses of its links go under it.
        if (marker.value().isEmpty() && line.text().contains("](")) {
            LINK.matcher(line.text()).results().forEach(link -> current.add(line.with("<" + link.group(1) + ">")));
        }
        return true;
    }

    private Marker inContext(Marker marker, Part parent, boolean bold) {
        boolean alone = marker.value().isEmpty();
        if (parent.meaning() == Meaning.OPTIONS
                && marker.isHeading()
                && !marker.exact()
                && !PHASE.matcher(marker.key()).lookingAt()) {
            boolean other = marker.meaning() == Meaning.VERIFICATION
                    || marker.meaning() == Meaning.OTHER
                    || marker.key().startsWith("step ");
            return other || marker.key().startsWith("compar") ? marker : marker.as(Meaning.OPTION);
        }
        if (marker.meaning() == Meaning.UNKNOWN
                && !alone
                && current.meaning().isFact()
                && !current.marker().isHeading()
                && !current.marker().value().isEmpty()
                && !afterBlank
                && Texts.words(marker.key()).size() <= 3) {
            return marker.as(current.meaning() == Meaning.ENVIRONMENT ? Meaning.ENVIRONMENT : Meaning.DETAIL);
        }
        boolean preamble = current.marker().level() == 0 && !current.hasText();
        if (preamble
                && marker.meaning() == Meaning.UNKNOWN
                && !alone
                && bold
                && Texts.words(marker.key()).size() <= 3) {
            return marker.as(Meaning.DETAIL);
        }
        // In a list of bugs, "Log rotation fails" is a bug and not a log.
        boolean weak = !marker.exact() && marker.meaning() != Meaning.OPTION && marker.meaning() != Meaning.BUG;
        return weak && parent.meaning() == Meaning.BUGS ? marker.as(Meaning.UNKNOWN) : marker;
    }

    private boolean opens(Marker marker, Part parent) {
        Meaning meaning = marker.meaning();
        if (parent.isWithin(
                part -> part.meaning() == Meaning.ASIDE && (part.marker().isHeading() || meaning.isFact()))) {
            return marker.isHeading();
        }
        if (parent.isWithin(part -> part.meaning() == Meaning.OPTION)) {
            return false;
        }
        if (meaning == Meaning.OPTION || meaning == Meaning.BUG) {
            return true;
        }
        if (parent.kind() == SectionKind.REMEDY) {
            boolean apart = marker.isHeading()
                    && marker.exact()
                    && (meaning.kind() == SectionKind.REMEDY || meaning == Meaning.OTHER);
            return apart || meaning == Meaning.VERIFICATION || meaning == Meaning.SEVERITY;
        }
        if (marker.isHeading()) {
            return true;
        }
        if (!current.marker().isHeading() && staysInLabel(marker)) {
            return false;
        }
        if (meaning == Meaning.RISK && parent.meaning() == Meaning.OTHER) {
            return false;
        }
        if (meaning == Meaning.UNKNOWN) {
            return marker.level() == Marker.LABEL && marker.value().isEmpty() && afterBlank && current.hasText();
        }
        boolean sameSubject = meaning.kind() == parent.kind()
                && parent.marker().level() > 0
                && (meaning == Meaning.ENVIRONMENT || !meaning.isFact());
        return !sameSubject || Vocabulary.isPluginLabel(marker.key());
    }

    /** Labels have no levels, so what follows one may still be about it: a fix's risk, another bug's severity. */
    private boolean staysInLabel(Marker marker) {
        Meaning meaning = marker.meaning();
        return switch (current.meaning()) {
            case OPTION ->
                current.marker().level() != Marker.ITEM
                        && meaning != Meaning.SEVERITY
                        && (meaning.isFact() || meaning == Meaning.UNKNOWN || meaning == Meaning.IMPACT);
            case REMEDY, PROPOSAL -> meaning == Meaning.RISK || meaning == Meaning.UNKNOWN;
            case ASIDE -> meaning.isFact();
            case ENVIRONMENT ->
                meaning == Meaning.ENVIRONMENT && current.marker().value().isEmpty();
            default -> false;
        };
    }

    private void add(Line line) {
        Part parent = current.parent();
        if (parent != null && !line.isBlank() && endsBefore(line)) {
            current = parent.resume(line.source());
            parts.add(current);
        }
        current.add(line);
    }

    private boolean endsBefore(Line line) {
        Marker marker = current.marker();
        boolean indented =
                Texts.indent(line.text()) > 0 || (line.isCode() && line.text().isEmpty());
        if (indented || current.isResumed() || !current.hasText()) {
            return false;
        }
        if (marker.level() == Marker.ITEM) {
            return !line.isCode()
                    && (afterBlank
                            || marker.meaning().isFact()
                            || !Character.isLetter(line.text().charAt(0)));
        }
        // A fact never ends inside a fence, only before one.
        boolean insideFence = line.isCode() && current.endsInCode();
        boolean stated = !marker.value().isEmpty();
        return marker.meaning().isFact() && !insideFence && (stated || (afterBlank && !marker.isHeading()));
    }
}
