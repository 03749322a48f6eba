package dev.bugline.analysis.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.index.CodeIndex;
import dev.bugline.analysis.domain.index.CodeIndex.Entry;
import dev.bugline.analysis.domain.index.Document;
import dev.bugline.analysis.domain.index.PastCommit;
import dev.bugline.analysis.domain.index.Terms;
import dev.bugline.analysis.source.Revision;
import dev.bugline.analysis.source.Source;
import dev.bugline.platform.domain.Ids;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** Builds one source's indexes. A blob or commit is read once: it is then taken from the last index, or from disk. */
public final class Indexer implements AutoCloseable {
    /** Raise it whenever the same blob or commit would be stored differently. */
    private static final String FORMAT = "1";

    private static final int MOST_COMMITS = 8_000;
    private static final int MOST_CHANGES = 200_000;

    /** About 250 MB of memory. Source is read first, and what comes after the limit is known by its path alone. */
    private static final int MOST_TERMS = 12_000_000;

    /** Larger files that are not code or prose are data. */
    private static final int LARGEST_OTHER_BYTES = 200_000;

    private final Source source;
    private final Shelf shelf;
    private Map<SourceFile, Entry> lastEntries = Map.of();
    private Map<String, PastCommit> lastCommits = Map.of();

    /** The name tells this source from others that use the same folder. */
    public Indexer(Source source, String name, Path folder) {
        this.source = source;
        this.shelf = new Shelf(folder.resolve(Ids.of("index", FORMAT, name, source.prefix()) + ".db"));
    }

    public synchronized CodeIndex index(Revision revision) throws IOException {
        List<Entry> entries = entries(source.files(revision));
        List<PastCommit> commits = revision.commit() == null ? List.of() : commits(revision.commit());
        shelf.flush();
        return new CodeIndex(entries, commits);
    }

    private List<Entry> entries(List<SourceFile> files) throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (SourceFile file : files) {
            Entry known = lastEntries.get(file);
            entries.add(known == null ? unread(file) : known);
        }
        entries.sort(Comparator.comparing(Entry::role));
        Map<SourceFile, Entry> byFile = new HashMap<>();
        int terms = 0;
        for (int number = 0; number < entries.size(); number++) {
            Entry entry = entries.get(number);
            if (entry.role().indexed() && terms < MOST_TERMS && !lastEntries.containsKey(entry.file())) {
                entry = new Entry(entry.file(), entry.role(), entry.pathTerms(), document(entry.file(), entry.role()));
                entries.set(number, entry);
            }
            terms += entry.document().terms().size();
            byFile.put(entry.file(), entry);
        }
        lastEntries = byFile;
        return entries;
    }

    private static Entry unread(SourceFile file) {
        Role role = Role.of(file.path());
        String words = SourceFile.folder(file.path()) + "/" + SourceFile.stem(file.path());
        return new Entry(file, role, role.indexed() ? Terms.of(words) : Terms.NONE, Document.EMPTY);
    }

    private Document document(SourceFile file, Role role) throws IOException {
        Language language = Language.of(file.path());
        String key = file.blob() + " " + language + " " + role;
        Optional<byte[]> stored = shelf.get(key);
        if (stored.isPresent()) {
            return Codec.readDocument(stored.get());
        }
        Optional<byte[]> content = source.read(file);
        if (content.isEmpty()) {
            return Document.EMPTY;
        }
        Document document = role == Role.OTHER && content.get().length > LARGEST_OTHER_BYTES
                ? Document.EMPTY
                : Document.of(new String(content.get(), UTF_8), language, role == Role.SOURCE || role == Role.OTHER);
        shelf.put(key, Codec.write(document));
        return document;
    }

    /** Newest first, and never a commit before the child that led to it. */
    private List<PastCommit> commits(String head) throws IOException {
        List<PastCommit> commits = new ArrayList<>();
        Map<String, PastCommit> byId = new HashMap<>();
        Set<String> seen = new HashSet<>();
        Queue<PastCommit> next = new PriorityQueue<>(
                Comparator.comparing((PastCommit past) -> past.commit().at()).reversed());
        commit(head).ifPresent(next::add);
        int changes = 0;
        while (!next.isEmpty() && commits.size() < MOST_COMMITS && changes < MOST_CHANGES) {
            PastCommit past = next.remove();
            commits.add(past);
            byId.put(past.commit().id(), past);
            changes += past.commit().changes().size();
            for (String parent : past.commit().parents()) {
                if (seen.add(parent)) {
                    commit(parent).ifPresent(next::add);
                }
            }
        }
        lastCommits = byId;
        return commits;
    }

    private Optional<PastCommit> commit(String id) throws IOException {
        PastCommit known = lastCommits.get(id);
        if (known != null) {
            return Optional.of(known);
        }
        Optional<Commit> commit = shelf.get(id).map(Codec::readCommit);
        if (commit.isEmpty()) {
            commit = source.commit(id);
            commit.ifPresent(read -> shelf.put(id, Codec.write(read)));
        }
        return commit.map(PastCommit::of);
    }

    @Override
    public synchronized void close() {
        shelf.close();
    }
}
