package dev.bugline.analysis.domain.rank;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.bugline.analysis.domain.cite.Place;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.index.Terms;
import dev.bugline.analysis.domain.rank.TextMatch.Found;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says why a file is suspected, in facts that its reader can check with a search or with git. */
final class Reasons {
    private static final int MOST_REASONS = 3;
    private static final int MOST_NAMES = 3;
    private static final int MOST_WORDS = 4;
    private static final int LONGEST_QUOTE = 90;
    private static final int SHORTEST_QUOTE_WORDS = 4;
    private static final int SHORTEST_WORD = 4;
    private static final int FEW_FILES = 3;
    private static final int SHORT_ID = 10;
    private static final CharMatcher BREAKS_CODE =
            CharMatcher.is('`').or(CharMatcher.whitespace()).or(CharMatcher.javaIsoControl());

    private final Evidence evidence;
    private final Scrubber scrubber;
    private final int file;
    private final CodeIndex.Entry entry;

    Reasons(Evidence evidence, Scrubber scrubber, int file) {
        this.evidence = evidence;
        this.scrubber = scrubber;
        this.file = file;
        this.entry = evidence.index.entry(file);
    }

    /** The most direct first. */
    List<String> list() {
        return Stream.<Supplier<Optional<String>>>of(
                        this::pointed,
                        this::traced,
                        this::defines,
                        this::quoted,
                        this::titled,
                        this::shares,
                        this::called,
                        this::changed)
                .flatMap(reason -> reason.get().stream())
                .limit(MOST_REASONS)
                .toList();
    }

    private Optional<String> pointed() {
        PlaceMatch.Claim claim = evidence.places.claims().get(file);
        if (claim == null) {
            boolean named = evidence.places.names(file)
                    && evidence.places.framesIn(file).isEmpty();
            String what = evidence.value(Feature.NAMED, file) > 0 ? "it" : "its module";
            return named ? Optional.of("the report names " + what) : Optional.empty();
        }
        return switch (claim) {
            case RECOMMENDED_FIX -> Optional.of("the report's fix names it");
            case FIX -> Optional.of("one of the report's fixes names it");
            case TITLE -> Optional.of("the report's title names it");
            case LINE -> Optional.of("the report cites a line of it");
            case CRASH -> Optional.empty();
        };
    }

    private Optional<String> traced() {
        List<Place> frames = evidence.places.framesIn(file);
        if (frames.isEmpty()) {
            return Optional.empty();
        }
        String function = frames.get(0).function();
        boolean innermost = evidence.value(Feature.FRAME, file) == 1;
        return Optional.of(
                (innermost ? "holds the trace's innermost frame in this repository's source" : "is on the stack trace")
                        + (function == null ? "" : ", in " + code(function)));
    }

    private Optional<String> defines() {
        List<String> names = new ArrayList<>();
        for (SymbolMatch.Definition definition : evidence.symbols.definitionsIn(file)) {
            String name = definition.name().text;
            if (names.size() < MOST_NAMES
                    && names.stream().noneMatch(said -> said.contains(name) || name.contains(said))
                    && !entry.document().named(name).isEmpty()) {
                names.add(name);
            }
        }
        return listed(names).map(list -> "defines " + list + ", which the report names");
    }

    /** The longest run of the report's words of which every three in a row are in the file's strings. */
    private Optional<String> quoted() {
        if (evidence.value(Feature.QUOTED, file) == 0) {
            return Optional.empty();
        }
        BitSet starts = new BitSet();
        evidence.text.found().stream()
                .map(Found::term)
                .filter(term ->
                        term.field == Field.PHRASE && entry.document().terms().has(term.hash))
                .forEach(term -> starts.set(term.first));
        int first = 0;
        int last = 0;
        for (int start = starts.nextSetBit(0); start >= 0; start = starts.nextSetBit(starts.nextClearBit(start))) {
            int end = starts.nextClearBit(start) + 1;
            if (end - start > last - first) {
                first = start;
                last = end;
            }
        }
        return last - first + 1 < SHORTEST_QUOTE_WORDS
                ? Optional.empty()
                : Optional.of("has a string like the report's "
                        + code(evidence.query.words().text(first, last)));
    }

    private Optional<String> titled() {
        return pointed().isPresent()
                ? Optional.empty()
                : evidence.nameInTitle(file).map(name -> "is named like the title's " + code(name));
    }

    /** Short and common words are listed only beside one that tells more, and lone letters never. */
    private Optional<String> shares() {
        Terms terms = entry.document().terms();
        List<String> shared = new ArrayList<>();
        BitSet said = new BitSet();
        boolean telling = false;
        for (Found match : evidence.text.telling()) {
            Query.Term term = match.term();
            if (shared.size() == MOST_WORDS) {
                break;
            }
            if (term.field != Field.PAIR && said.get(term.first, term.last + 1).isEmpty() && terms.has(term.hash)) {
                said.set(term.first, term.last + 1);
                String word = evidence.query.words().text(term.first, term.last);
                if (word.length() > 1 || !isShort(word)) {
                    shared.add(word);
                }
                telling |= !isShort(word) && !isCommon(word, match.files());
            }
        }
        return telling ? listed(shared).map(list -> "shares " + list + " with the report") : Optional.empty();
    }

    /** An acronym such as VAT, or an ideograph, says much in little room. */
    private static boolean isShort(String word) {
        boolean acronym = word.length() == SHORTEST_WORD - 1 && word.chars().allMatch(Character::isUpperCase);
        return word.length() < SHORTEST_WORD && !acronym && CharMatcher.ascii().matchesAllOf(word);
    }

    private boolean isCommon(String word, int files) {
        return PlainWords.has(word) || files > Math.max(FEW_FILES, evidence.index.indexed() / 2);
    }

    private Optional<String> called() {
        return evidence.symbols
                .callInto(file)
                .flatMap(call -> entry.document().symbols().stream()
                        .filter(symbol -> Field.definition(symbol.name()) == call.callee())
                        .findFirst()
                        .map(callee -> "defines %s, a name that %s uses"
                                .formatted(
                                        code(scrubber.scrub(callee.name())),
                                        code(scrubber.scrub(call.caller().qualifiedName())))));
    }

    private Optional<String> changed() {
        return evidence.history
                .alike(file)
                .map(commit -> "was changed by a commit on a like subject: %s %s"
                        .formatted(commit.id().substring(0, SHORT_ID), code(scrubber.scrub(commit.subject()))));
    }

    private Optional<String> listed(List<String> words) {
        return Optional.of(words.stream().map(this::code).collect(Collectors.joining(", ")))
                .filter(list -> !list.isEmpty());
    }

    /** Outside text stays text in a code span, once nothing in it can end the span. */
    private String code(String text) {
        return "`" + Ascii.truncate(BREAKS_CODE.trimAndCollapseFrom(text, ' '), LONGEST_QUOTE, "…") + "`";
    }
}
