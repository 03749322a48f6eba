package dev.bugline.analysis.source;

import com.google.common.base.Joiner;
import dev.bugline.analysis.domain.CodeOwners;
import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.platform.domain.BuglineException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.LargeObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.AbbreviatedObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** A git repository, or one subfolder of it, read from its objects alone. */
final class GitSource implements Source {
    private static final int SHORTEST_ID = 7;

    private final Repository repository;
    private final String prefix;
    private final @Nullable String branch;
    private final @Nullable Fetcher fetcher;
    private final @Nullable String origin;

    /** Its caches of trees and deltas make a run of reads several times faster. Guarded by itself. */
    private final ObjectReader objects;

    private GitSource(
            Repository repository,
            String prefix,
            @Nullable String branch,
            @Nullable Fetcher fetcher,
            @Nullable String origin) {
        this.repository = repository;
        this.prefix = prefix;
        this.branch = branch;
        this.fetcher = fetcher;
        this.origin = origin;
        this.objects = repository.newObjectReader();
    }

    static GitSource local(Path root, Path folder, @Nullable String branch) throws IOException {
        Repository repository = GitSetup.open(root, !Files.exists(root.resolve(".git")));
        if ("sha256".equals(repository.getConfig().getString("extensions", null, "objectformat"))) {
            repository.close();
            throw new BuglineException("The repository uses SHA-256 object ids, which Bugline cannot read.");
        }
        String prefix = root.equals(folder) ? "" : Joiner.on('/').join(root.relativize(folder)) + "/";
        String origin = repository.getConfig().getString("remote", "origin", "url");
        return new GitSource(repository, prefix, branch, null, origin);
    }

    static GitSource cloned(Path folder, URI url, RepositoryAddress address) throws IOException {
        Repository clone = GitSetup.open(folder, true);
        if (!Files.exists(folder.resolve(Constants.CONFIG))) {
            clone.create(true);
        }
        return new GitSource(
                clone, "", address.branch(), new Fetcher(clone, url, address.tokenVariable()), url.toString());
    }

    /** False for a work tree with no commit yet, and for a subfolder that the commit lacks. */
    boolean tracksFiles() throws IOException {
        Ref head = repository.exactRef(Constants.HEAD);
        if (branch == null && !repository.isBare() && head != null && head.getObjectId() == null) {
            return false;
        }
        if (prefix.isEmpty()) {
            return true;
        }
        Revision revision = current();
        synchronized (objects) {
            return Trees.subtree(objects, tree(revision), prefix) != null;
        }
    }

    @Override
    public Revision current() throws IOException {
        if (fetcher != null) {
            fetcher.refresh(false);
        }
        Ref ref = branch == null ? repository.exactRef(fetcher == null ? Constants.HEAD : Fetcher.HEAD) : named(branch);
        ObjectId id = ref == null ? null : ref.getObjectId();
        if (id != null) {
            return new Revision(id.name(), id.name());
        }
        if (branch != null) {
            throw new BuglineException("The repository has no branch named " + branch + ".");
        }
        throw new BuglineException(
                ref == null ? "The repository is damaged: it has no HEAD." : "The repository's HEAD has no commit.");
    }

    private @Nullable Ref named(String name) throws IOException {
        return repository
                .getRefDatabase()
                .firstExactRef(
                        Constants.R_HEADS + name, Constants.R_REMOTES + name, Constants.R_REMOTES + "origin/" + name);
    }

    @Override
    public Optional<Revision> at(String commit) throws IOException {
        String id = commit.strip().toLowerCase(Locale.ROOT);
        if (id.length() < SHORTEST_ID || !AbbreviatedObjectId.isId(id)) {
            return Optional.empty();
        }
        Optional<Revision> found = find(id);
        if (found.isPresent() || fetcher == null) {
            return found;
        }
        fetcher.refresh(true);
        return find(id);
    }

    private Optional<Revision> find(String id) throws IOException {
        try (RevWalk walk = new RevWalk(repository)) {
            Collection<ObjectId> matches = walk.getObjectReader().resolve(AbbreviatedObjectId.fromString(id));
            if (matches.size() != 1) {
                return Optional.empty();
            }
            String full = walk.parseCommit(matches.iterator().next()).name();
            return Optional.of(new Revision(full, full));
        } catch (MissingObjectException | IncorrectObjectTypeException e) {
            return Optional.empty();
        }
    }

    private ObjectId tree(Revision revision) throws IOException {
        return Trees.commit(objects, ObjectId.fromString(revision.key())).getTree();
    }

    @Override
    public List<SourceFile> files(Revision revision) throws IOException {
        List<SourceFile> files = new ArrayList<>();
        synchronized (objects) {
            ObjectId tree = Trees.subtree(objects, tree(revision), prefix);
            if (tree == null) {
                throw new BuglineException("Commit " + revision.key() + " does not have this folder.");
            }
            try (TreeWalk walk = new TreeWalk(objects)) {
                walk.addTree(tree);
                for (int steps = 0; walk.next(); steps++) {
                    Trees.checkSize(steps);
                    if (walk.isSubtree()) {
                        walk.enterSubtree();
                    } else if (Trees.isFile(walk, 0) && walk.getPathLength() <= LONGEST_PATH) {
                        files.add(new SourceFile(
                                walk.getPathString(), walk.getObjectId(0).name()));
                    }
                }
            }
        }
        return files;
    }

    @Override
    public Optional<byte[]> read(SourceFile file) throws IOException {
        synchronized (objects) {
            try {
                ObjectLoader blob = objects.open(ObjectId.fromString(file.blob()), Constants.OBJ_BLOB);
                return blob.getSize() > LARGEST_FILE_BYTES
                        ? Optional.empty()
                        : Optional.of(blob.getCachedBytes(LARGEST_FILE_BYTES));
            } catch (MissingObjectException | LargeObjectException e) {
                // A partial clone leaves blobs out.
                return Optional.empty();
            }
        }
    }

    @Override
    public Optional<Commit> commit(String id) throws IOException {
        synchronized (objects) {
            try {
                return Optional.of(Trees.describe(objects, ObjectId.fromString(id), prefix));
            } catch (MissingObjectException | BuglineException e) {
                // A shallow clone's edge, or a commit too large to compare.
                return Optional.empty();
            }
        }
    }

    @Override
    public Optional<String> origin() {
        return Optional.ofNullable(origin);
    }

    @Override
    public String prefix() {
        return prefix;
    }

    @Override
    public Optional<byte[]> codeOwners(Revision revision, String folder) throws IOException {
        synchronized (objects) {
            for (String place : CodeOwners.PLACES) {
                try (TreeWalk walk = TreeWalk.forPath(objects, folder + place, tree(revision))) {
                    if (walk != null && Trees.isFile(walk, 0)) {
                        return read(new SourceFile(place, walk.getObjectId(0).name()));
                    }
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean valid() throws IOException {
        return repository.getDirectory().isDirectory() && (fetcher != null || tracksFiles());
    }

    @Override
    public void close() {
        synchronized (objects) {
            objects.close();
        }
        repository.close();
    }
}
