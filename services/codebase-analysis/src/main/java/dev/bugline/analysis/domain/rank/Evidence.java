package dev.bugline.analysis.domain.rank;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.ImmutableDoubleArray;
import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.index.Words;
import dev.bugline.analysis.domain.outline.Symbol;
import dev.bugline.events.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;

/**
 * All that a repository shows about a report, before any weight is applied. Cheap features of every file choose the
 * candidates, which then get the dear ones. No fitted number takes part, so that a fit can be judged on this output.
 */
public final class Evidence {
    private static final int SOURCES = 30;
    private static final int TESTS = 6;
    private static final int OTHERS = 4;
    private static final int MOST_CLAIMS = 20;
    private static final int FEWEST_COPIED_WORDS = 8;
    private static final double COPIED = 0.95;
    private static final int SHORTEST_NAME = 4;
    private static final double TELLING_NAME = 12;

    /** In terms. Below the sizes that weights are fitted on, any shared word would pass for a sign. */
    private static final int SMALLEST_FITTED = 3_000;

    /** The least score of a source file whose name is in the title, in a repository below those sizes. */
    private static final double NAMESAKE = 0.5;

    private static final CharMatcher SEPARATORS = CharMatcher.anyOf("_-");

    /** The text counts four times. */
    private static final List<Feature> CHOOSING = List.of(
            Feature.TEXT,
            Feature.TEXT,
            Feature.TEXT,
            Feature.TEXT,
            Feature.TITLE_PAIRS,
            Feature.TITLE_IN_NAMES,
            Feature.PATH,
            Feature.PAST_MESSAGES,
            Feature.QUOTED,
            Feature.DEFINES,
            Feature.NAMED,
            Feature.MODULE,
            Feature.FRAME,
            Feature.CALLED);

    final CodeIndex index;
    final Query query;
    final TextMatch text;
    final SymbolMatch symbols;
    final PlaceMatch places;
    final HistoryMatch history;
    private final Board board;
    private final Map<Integer, PassageMatch> passages = new HashMap<>();
    private final List<Integer> candidates;

    public Evidence(CodeIndex index, Report report) {
        this.index = index;
        query = new Query(report);
        board = new Board(index.size());
        text = new TextMatch(index, query, board);
        Mentions mentions = new Mentions(query);
        symbols = new SymbolMatch(index, mentions, board);
        places = new PlaceMatch(index, report, mentions, board);
        history = new HistoryMatch(index, query, board);
        float[] promise = board.sumOfShares(CHOOSING, index.searchable());
        List<Integer> tests = best(promise, TESTS, role -> role == Role.TEST);
        history.creditChangesWith(tests, promise, board);
        Set<Integer> chosen = new LinkedHashSet<>(best(promise, SOURCES, role -> role == Role.SOURCE));
        chosen.addAll(tests.subList(0, Math.min(2, tests.size())));
        chosen.addAll(best(promise, OTHERS, role -> role.indexed() && role != Role.SOURCE && role != Role.TEST));
        chosen.removeIf(this::isTheReport);
        places.claims().keySet().stream().limit(MOST_CLAIMS).forEach(chosen::add);
        candidates = List.copyOf(chosen);
        String squashed = squash(query.text());
        candidates.forEach(file -> examine(file, squashed));
    }

    private List<Integer> best(float[] promise, int limit, Predicate<Role> wanted) {
        return Board.best(promise, limit, file -> wanted.test(index.entry(file).role()));
    }

    /** A report that is saved in the repository matches itself better than any code does. */
    private boolean isTheReport(int file) {
        CodeIndex.Entry entry = index.entry(file);
        if (entry.role() != Role.DOCUMENTATION && entry.role() != Role.OTHER) {
            return false;
        }
        Predicate<Query.Term> word = term -> term.field == Field.WORD;
        return query.terms().stream().filter(word).count() >= FEWEST_COPIED_WORDS
                && emphasis(word.and(term -> entry.document().terms().has(term.hash))) >= COPIED * emphasis(word);
    }

    private static String squash(String text) {
        return SEPARATORS.removeFrom(text).toLowerCase(Locale.ROOT);
    }

    private void examine(int file, String squashedReport) {
        CodeIndex.Entry entry = index.entry(file);
        passages.put(file, new PassageMatch(entry, file, query, text, board));
        String name = CharMatcher.is('s').trimTrailingFrom(squash(SourceFile.moduleName(entry.path())));
        if (name.length() >= SHORTEST_NAME && squashedReport.contains(name)) {
            board.raise(Feature.FILE_NAME, file, Math.min(1, name.length() / TELLING_NAME));
        }
        for (Feature count : List.of(Feature.QUOTED, Feature.DEFINES)) {
            board.of(count)[file] = (float) Math.log1p(board.of(count)[file]) / 2;
        }
        board.raise(Feature.PAST_FIXES, file, Math.log1p(index.history().fixes(file)));
        board.raise(Feature.SIZE, file, Math.log1p(entry.document().words()) / 5);
        if (Language.of(entry.path()).hasSymbols()
                && entry.document().symbols().stream().noneMatch(symbol -> symbol.kind() == Symbol.Kind.FUNCTION)) {
            board.raise(Feature.NO_FUNCTIONS, file, 1);
        }
        switch (entry.role()) {
            case SOURCE -> {}
            case SAMPLE -> board.raise(Feature.SAMPLE, file, 1);
            case TEST -> board.raise(Feature.TEST, file, 1);
            case DOCUMENTATION -> board.raise(Feature.DOCUMENTATION, file, 1);
            case OTHER, ASSET, SECRET -> board.raise(Feature.OTHER, file, 1);
        }
    }

    PassageMatch passages(int file) {
        return Objects.requireNonNull(passages.get(file));
    }

    /** The numbers that a model weighs. */
    public Measures measures() {
        List<IntToDoubleFunction> features =
                Arrays.stream(Feature.values()).map(this::scaled).toList();
        List<Measures.Candidate> measured = new ArrayList<>();
        for (int file : candidates) {
            ImmutableDoubleArray.Builder values = ImmutableDoubleArray.builder(features.size());
            features.forEach(feature -> values.add(feature.applyAsDouble(file)));
            measured.add(new Measures.Candidate(file, index.entry(file).path(), values.build(), leastScore(file)));
        }
        return new Measures(
                measured,
                ImmutableDoubleArray.copyOf(Arrays.stream(Signal.values()).mapToDouble(this::signal)));
    }

    private double leastScore(int file) {
        PlaceMatch.Claim claim = places.claims().get(file);
        boolean namesake =
                index.content().size() < SMALLEST_FITTED && nameInTitle(file).isPresent();
        return Math.max(claim == null ? 0 : claim.leastScore, namesake ? NAMESAKE : 0);
    }

    /** The title's words that spell a source file's name, which the file's own text often lacks. */
    Optional<String> nameInTitle(int file) {
        CodeIndex.Entry entry = index.entry(file);
        String stem = SourceFile.stem(entry.path());
        Words name = new Words(stem);
        if (entry.role() != Role.SOURCE || name.size() == 0 || stem.startsWith("__") || PlainWords.has(stem)) {
            return Optional.empty();
        }
        int wanted = name.term(Field.NAME, 0, name.size() - 1);
        Words words = query.words();
        for (int first = 0, last = name.size() - 1;
                last < words.size() && query.inTitle(words.start(last));
                first++, last++) {
            if (words.term(Field.NAME, first, last) == wanted) {
                return Optional.of(words.text(first, last));
            }
        }
        return Optional.empty();
    }

    /** Other files count half towards the best value, so that a repository with no source still has one. */
    private IntToDoubleFunction scaled(Feature feature) {
        float[] values = board.of(feature);
        if (!feature.relative()) {
            return file -> values[file];
        }
        double best = candidates.stream()
                .mapToDouble(file -> index.entry(file).role() == Role.SOURCE ? values[file] : values[file] / 2)
                .reduce(Float.MIN_NORMAL, Math::max);
        return file -> Math.min(1, values[file] / best);
    }

    float value(Feature feature, int file) {
        return board.of(feature)[file];
    }

    private double signal(Signal signal) {
        Predicate<Query.Term> titleWord = term -> term.inTitle && term.field == Field.WORD;
        Predicate<Query.Term> name = term -> term.field == Field.NAME;
        return switch (signal) {
            case CONSTANT -> 1;
            case REPOSITORY_SIZE ->
                Math.log(Math.max(SMALLEST_FITTED, index.content().size())) / 3 - 4;
            case KNOWN_WORDS -> known(term -> term.field == Field.WORD);
            case KNOWN_TITLE -> known(titleWord);
            case KNOWN_PAIRS -> known(term -> term.field == Field.PAIR);
            case KNOWN_NAMES -> known(name);
            case FOUND_NAMES -> Math.log1p(found(name));
            case STRANGE_NAMES -> Math.log1p(emphasis(name) - found(name));
            case PLACE -> places.any() ? 1 : 0;
            case DEFINITION ->
                2
                        * candidates.stream()
                                .mapToDouble(file -> board.of(Feature.DEFINES)[file])
                                .max()
                                .orElse(0);
            case TITLE_TOGETHER ->
                passages.values().stream()
                                .mapToInt(PassageMatch::titleWords)
                                .max()
                                .orElse(0)
                        / (1.0 + query.terms().stream().filter(titleWord).count());
        };
    }

    /** From -2 for none to 2 for all, and near 0 when the report has few such terms. */
    private double known(Predicate<Query.Term> kind) {
        return 4 * (found(kind) + 0.25) / (emphasis(kind) + 0.5) - 2;
    }

    private double emphasis(Predicate<Query.Term> kind) {
        return query.terms().stream()
                .filter(kind)
                .mapToDouble(Query.Term::emphasis)
                .sum();
    }

    private double found(Predicate<Query.Term> kind) {
        return text.found().stream()
                .map(TextMatch.Found::term)
                .filter(kind)
                .mapToDouble(Query.Term::emphasis)
                .sum();
    }
}
