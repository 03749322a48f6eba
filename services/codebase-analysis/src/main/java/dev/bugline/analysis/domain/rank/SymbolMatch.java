package dev.bugline.analysis.domain.rank;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.Document;
import dev.bugline.analysis.domain.index.Field;
import dev.bugline.analysis.domain.outline.Symbol;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the files that define what the report names, and those that the named functions call. */
final class SymbolMatch {
    private static final int MOST_DEFINERS = 10;
    private static final int MOST_CALLER_DEFINERS = 5;
    private static final int MOST_CALLERS = 8;

    /** A name of the report that a file defines. The share falls with the number of files that do. */
    record Definition(int file, Mentions.Name name, float share) {
        float strength() {
            return share * (name.inTitle ? 2 : 1);
        }
    }

    /** A named function calls a definition, given by its term. */
    record Call(Symbol caller, int callee) {}

    private final CodeIndex index;
    private final ListMultimap<Integer, Definition> definitions = ArrayListMultimap.create();
    private final Map<Integer, Call> calls = new HashMap<>();

    SymbolMatch(CodeIndex index, Mentions mentions, Board board) {
        this.index = index;
        List<Definition> callers = new ArrayList<>();
        for (Mentions.Name name : mentions.names()) {
            List<Integer> files = name.code || name.inTitle ? definers(Field.definition(name.text)) : List.of();
            long sources = files.stream().filter(this::isSource).count();
            float share = 1f / Math.max(1, sources == 0 ? files.size() : sources);
            boolean member = name.text.indexOf('.') >= 0;
            for (int file : files) {
                Definition definition = new Definition(file, name, share);
                if (member) {
                    board.raise(Feature.DEFINES_MEMBER, file, share);
                } else if (name.code) {
                    board.raise(Feature.DEFINES, file, share * (1 + Math.log(name.count)));
                }
                if (name.code && share >= 1f / MOST_DEFINERS) {
                    definitions.put(file, definition);
                }
                if (isSource(file) && sources <= MOST_CALLER_DEFINERS) {
                    callers.add(definition);
                }
            }
        }
        callers.sort(Comparator.comparingDouble(caller -> -caller.strength()));
        int followed = 0;
        for (int next = 0; next < callers.size() && followed < MOST_CALLERS; next++) {
            followed += follow(callers.get(next), board) ? 1 : 0;
        }
    }

    private boolean isSource(int file) {
        return index.entry(file).role() == Role.SOURCE;
    }

    private List<Integer> definers(int term) {
        List<Integer> files = new ArrayList<>();
        index.content().forEach(term, (file, count) -> files.add(file));
        return files;
    }

    /** False when the name is not a function's. */
    private boolean follow(Definition caller, Board board) {
        Document document = index.entry(caller.file()).document();
        List<Symbol> named = document.named(caller.name().text);
        Optional<Document.Passage> body = document.passages().stream()
                .filter(passage -> passage.symbol() >= 0
                        && named.contains(document.symbols().get(passage.symbol())))
                .findFirst();
        if (body.isEmpty()) {
            return false;
        }
        Map<Integer, Float> reached = new HashMap<>();
        body.get().references().forEach(callee -> {
            int count = index.content().frequency(callee);
            List<Integer> files = count > MOST_DEFINERS ? List.of() : definers(callee);
            if (!files.contains(caller.file())) {
                files.forEach(file -> reached.merge(file, 1f / count, Float::sum));
                if (files.size() == 1) {
                    calls.putIfAbsent(
                            files.get(0),
                            new Call(document.symbols().get(body.get().symbol()), callee));
                }
            }
        });
        reached.forEach((file, share) ->
                board.of(Feature.CALLED)[file] += caller.strength() * caller.strength() * Math.min(1, share));
        return true;
    }

    /** Strongest first. */
    List<Definition> definitionsIn(int file) {
        return definitions.get(file).stream()
                .sorted(Comparator.comparingDouble(definition -> -definition.strength()
                        * Math.sqrt(definition.name().text.length())))
                .toList();
    }

    Optional<Call> callInto(int file) {
        return Optional.ofNullable(calls.get(file));
    }
}
