package dev.bugline.formatting.domain;

import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes places in code. Only here is a path or line presented as found, and only from the analysis. */
final class Places {
    private final Language language;
    private final boolean analysed;
    private final Map<Citation, CheckedCitation> checked = new HashMap<>();

    Places(Analysis analysis, Language language) {
        this.language = language;
        this.analysed = analysis.getRepository() != null || analysis.getFailure() != null;
        analysis.getCitations().forEach(citation -> checked.putIfAbsent(citation.getCited(), citation));
    }

    /** The place as the repository has it, or as the report writes it where no repository was asked for. */
    String of(Citation cited) {
        CheckedCitation found = checked.get(cited);
        if (found != null) {
            return of(found);
        }
        return analysed ? language.say(Phrase.UNCHECKED, written(cited)) : written(cited);
    }

    String of(CheckedCitation citation) {
        Citation cited = citation.getCited();
        if (citation.getPath() == null) {
            boolean ambiguous = citation.getStatus() == CitationStatus.AMBIGUOUS;
            return language.say(ambiguous ? Phrase.AMBIGUOUS : Phrase.MISSING, written(cited));
        }
        String place = Markdown.link(
                code(citation.getPath(), citation.getLine(), citation.getEndLine()), citation.getPermalink());
        if (citation.getStatus() == CitationStatus.MOVED) {
            boolean sameFile = cited.getPath().replace('\\', '/').endsWith(citation.getPath());
            return sameFile && cited.getLine() != null
                    ? language.say(Phrase.LINE_MOVED, place, cited.getLine())
                    : language.say(Phrase.MOVED, place, written(cited));
        }
        if (citation.getMissingFunction() != null) {
            return language.say(Phrase.FUNCTION_MISSING, place, Markdown.code(citation.getMissingFunction()));
        }
        return citation.getStatus() == CitationStatus.LINE_MISSING && cited.getLine() != null
                ? language.say(Phrase.LINE_MISSING, place, cited.getLine())
                : place;
    }

    /** Whether a list of places would add nothing to a text that names them all. */
    boolean addNothingTo(String text, List<Citation> cited) {
        return !analysed && cited.stream().allMatch(citation -> text.contains(citation.getPath()));
    }

    static String fileName(String path) {
        return Markdown.code(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
    }

    private static String written(Citation cited) {
        return code(cited.getPath(), cited.getLine(), cited.getEndLine());
    }

    private static String code(String path, @Nullable Integer line, @Nullable Integer endLine) {
        String range = endLine == null || endLine.equals(line) ? "" : "-" + endLine;
        return Markdown.code(line == null ? path : path + ":" + line + range);
    }
}
