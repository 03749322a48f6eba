package dev.bugline.analysis.domain.index;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.primitives.ImmutableIntArray;
import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.outline.Masked;
import dev.bugline.analysis.domain.outline.Outline;
import dev.bugline.analysis.domain.outline.Symbol;
import dev.bugline.analysis.domain.outline.Symbol.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the index keeps of one blob. It depends on the content and on how it is read, and never on the path. */
public record Document(int words, List<Symbol> symbols, List<Document.Passage> passages, Terms terms) {
    public static final Document EMPTY = new Document(0, List.of(), List.of(), Terms.NONE);

    private static final int WINDOW_LINES = 50;

    /** Text whose lines are longer on average is minified or generated. */
    private static final int LONGEST_MEAN_LINE = 400;

    /**
     * A function without the functions inside it, or a run of lines outside any.
     *
     * @param symbol the function's place among the symbols, or -1
     * @param references the definition terms of the functions and types that its code uses
     */
    public record Passage(int symbol, int words, ImmutableIntArray references) {}

    /** Pairs and phrases treble the size, so only a thorough reading has them. */
    public static Document of(String text, Language language, boolean thorough) {
        int lines = 1;
        for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
            lines++;
        }
        if (text.indexOf(0) >= 0 || text.length() / (lines + 10) > LONGEST_MEAN_LINE) {
            return EMPTY;
        }
        Masked masked = new Masked(text, language);
        List<Symbol> symbols = Outline.of(masked, language);
        List<Integer> functions = new ArrayList<>();
        int[] passageOfLine = divide(symbols, lines, functions);
        int[] lengths = new int[functions.size()];
        Terms.Builder terms = new Terms.Builder();
        SetMultimap<Integer, Integer> references = LinkedHashMultimap.create();
        Words words = new Words(text);
        int line = 0;
        int lineEnd = -1;
        int quoted = 0;
        for (int word = 0; word < words.size(); word++) {
            while (lineEnd < words.start(word)) {
                int next = text.indexOf('\n', lineEnd + 1);
                lineEnd = next < 0 ? text.length() : next;
                line++;
            }
            int passage = passageOfLine[line];
            lengths[passage]++;
            terms.addWord(words, word, passage, thorough);
            if (thorough && (masked.inCode(words.start(word)) || masked.inLiteral(words.start(word)))) {
                terms.add(words.term(Field.CODE_WORD, word, word), passage);
            }
            if (masked.inCode(words.start(word)) && language != Language.UNKNOWN) {
                reference(text, words.start(word)).ifPresent(name -> references.put(passage, Field.definition(name)));
            }
            quoted = thorough && masked.inLiteral(words.start(word)) ? quoted + 1 : 0;
            if (quoted >= 3) {
                terms.add(words.term(Field.PHRASE, word - 2, word), passage);
            }
        }
        symbols.forEach(symbol -> define(symbol, passageOfLine[symbol.line()], terms));
        List<Passage> passages = new ArrayList<>();
        for (int passage = 0; passage < lengths.length; passage++) {
            passages.add(new Passage(
                    functions.get(passage), lengths[passage], ImmutableIntArray.copyOf(references.get(passage))));
        }
        return new Document(words.size(), symbols, passages, terms.build());
    }

    /** The name that starts here, if it is called or is spelled like a type. */
    private static Optional<String> reference(String text, int word) {
        int start = word;
        while (start > 0 && text.charAt(start - 1) == '_') {
            start--;
        }
        if (start > 0 && Character.isLetterOrDigit(text.charAt(start - 1))) {
            return Optional.empty();
        }
        int end = word;
        while (end < text.length() && (text.charAt(end) == '_' || Character.isLetterOrDigit(text.charAt(end)))) {
            end++;
        }
        boolean used = text.startsWith("(", end) || Character.isUpperCase(text.charAt(word));
        return used ? Optional.of(text.substring(start, end)) : Optional.empty();
    }

    private static void define(Symbol symbol, int passage, Terms.Builder terms) {
        terms.add(Field.definition(symbol.name()), passage);
        if (!symbol.owner().isEmpty()) {
            terms.add(Field.definition(symbol.qualifiedName()), passage);
        }
        // A method is about its class too.
        Words owner = new Words(symbol.kind() == Kind.FUNCTION ? symbol.owner() : "");
        for (int word = 0; word < owner.size(); word++) {
            terms.addWord(owner, word, passage, false);
        }
        Words words = new Words(symbol.kind() == Kind.VALUE ? "" : symbol.name());
        for (int word = 0; word < words.size(); word++) {
            terms.add(words.term(Field.DEFINED_WORD, word, word), passage);
        }
    }

    /** Gives each line its passage, and lists each passage's function. */
    private static int[] divide(List<Symbol> symbols, int lines, List<Integer> functions) {
        int[] passageOfLine = new int[lines + 1];
        Arrays.fill(passageOfLine, -1);
        for (int index = 0; index < symbols.size() && functions.size() < Terms.MOST_PASSAGES / 2; index++) {
            Symbol symbol = symbols.get(index);
            if (symbol.kind() == Kind.FUNCTION) {
                Arrays.fill(passageOfLine, symbol.line(), symbol.endLine() + 1, functions.size());
                functions.add(index);
            }
        }
        int outside = 0;
        for (int line = 1; line <= lines; line++) {
            if (passageOfLine[line] < 0) {
                if (outside++ % WINDOW_LINES == 0 && functions.size() < Terms.MOST_PASSAGES) {
                    functions.add(-1);
                }
                passageOfLine[line] = functions.size() - 1;
            }
        }
        return passageOfLine;
    }

    /** The innermost function that holds the line. */
    public Optional<Symbol> functionAt(int line) {
        return symbols.stream()
                .filter(symbol -> symbol.kind() == Kind.FUNCTION && symbol.holds(line))
                .reduce((outer, inner) -> inner);
    }

    public List<Symbol> named(String name) {
        return terms.has(Field.definition(name))
                ? symbols.stream()
                        .filter(symbol -> symbol.name().equals(name)
                                || (name.endsWith(symbol.name())
                                        && symbol.qualifiedName().equals(name)))
                        .toList()
                : List.of();
    }
}
