package dev.bugline.analysis.domain.index;

import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.cite.PathResolver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Everything that is known of one revision. Files are numbered from 0. Immutable, and so safe for many threads. */
public final class CodeIndex {
    /** A file with its document, which is empty if the file is known by its path alone. */
    public record Entry(SourceFile file, Role role, Terms pathTerms, Document document) {
        public String path() {
            return file.path();
        }
    }

    private final List<Entry> entries;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Postings content;
    private final Postings paths;
    private final PathResolver resolver;
    private final History history;
    private final int searchable;
    private final int indexed;
    private final double meanWords;

    public CodeIndex(List<Entry> entries, List<PastCommit> commits) {
        this.entries = entries;
        entries.forEach(entry -> numbers.put(entry.path(), numbers.size()));
        content = new Postings(
                entries.stream().map(entry -> entry.document().terms()).toList());
        paths = new Postings(entries.stream().map(Entry::pathTerms).toList());
        resolver = new PathResolver(entries.stream().map(Entry::path).toList());
        history = new History(commits, numbers, file -> entries.get(file).role());
        searchable = IntStream.range(0, entries.size())
                        .filter(file -> entries.get(file).role().indexed())
                        .max()
                        .orElse(-1)
                + 1;
        indexed = (int)
                entries.stream().filter(entry -> entry.document().words() > 0).count();
        meanWords =
                entries.stream().mapToDouble(entry -> entry.document().words()).sum() / Math.max(1, indexed);
    }

    public int size() {
        return entries.size();
    }

    public Entry entry(int file) {
        return entries.get(file);
    }

    public OptionalInt find(String path) {
        Integer number = numbers.get(path);
        return number == null ? OptionalInt.empty() : OptionalInt.of(number);
    }

    public Postings content() {
        return content;
    }

    public Postings paths() {
        return paths;
    }

    public PathResolver resolver() {
        return resolver;
    }

    public History history() {
        return history;
    }

    /** No file from this number on has any term. Such files come last, and are often the most. */
    public int searchable() {
        return searchable;
    }

    /** How many files have any text in the index. */
    public int indexed() {
        return indexed;
    }

    public double meanWords() {
        return meanWords;
    }
}
