package dev.bugline.analysis.source;

import com.google.common.base.Ascii;
import dev.bugline.analysis.domain.Commit;
import dev.bugline.platform.domain.BuglineException;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/** Reads commits and trees. */
final class Trees {
    private static final int LONGEST_MESSAGE = 1_000;
    private static final int LONGEST_NAME = 100;

    private Trees() {}

    /** With its true parents, even where a shallow clone lacks them. */
    static RevCommit commit(ObjectReader objects, AnyObjectId id) throws IOException {
        return RevCommit.parse(objects.open(id, Constants.OBJ_COMMIT).getCachedBytes());
    }

    static @Nullable ObjectId subtree(ObjectReader objects, ObjectId tree, String prefix) throws IOException {
        if (prefix.isEmpty()) {
            return tree;
        }
        try (TreeWalk walk = TreeWalk.forPath(objects, prefix.substring(0, prefix.length() - 1), tree)) {
            return walk != null && walk.isSubtree() ? walk.getObjectId(0) : null;
        }
    }

    static boolean isFile(TreeWalk walk, int tree) {
        return (walk.getRawMode(tree) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
    }

    /** Counts folders too, as a few nested trees can stand for billions of paths. */
    static void checkSize(int entries) {
        if (entries > Source.MOST_FILES) {
            throw new BuglineException("The repository has more than " + Source.MOST_FILES + " files and folders.");
        }
    }

    static Commit describe(ObjectReader objects, ObjectId id, String prefix) throws IOException {
        RevCommit commit = commit(objects, id);
        List<String> parents = new ArrayList<>();
        try (TreeWalk walk = new TreeWalk(objects)) {
            add(walk, subtree(objects, commit.getTree(), prefix));
            for (RevCommit parent : commit.getParents()) {
                parents.add(parent.name());
                add(walk, subtree(objects, commit(objects, parent).getTree(), prefix));
            }
            PersonIdent author = commit.getAuthorIdent();
            return new Commit(
                    id.name(),
                    parents,
                    Instant.ofEpochSecond(commit.getCommitTime()),
                    author == null ? "" : Ascii.truncate(author.getName(), LONGEST_NAME, ""),
                    Ascii.truncate(commit.getFullMessage().strip(), LONGEST_MESSAGE, ""),
                    changes(walk));
        }
    }

    private static void add(TreeWalk walk, @Nullable ObjectId tree) throws IOException {
        if (tree == null) {
            walk.addTree(new EmptyTreeIterator());
        } else {
            walk.addTree(tree);
        }
    }

    /** The walk's first tree is the commit's, and the others are its parents'. */
    private static List<Commit.Change> changes(TreeWalk walk) throws IOException {
        List<Commit.Change> changes = new ArrayList<>();
        Map<String, String> deleted = new HashMap<>();
        for (int steps = 0; walk.next(); steps++) {
            checkSize(steps);
            if (sameInAParent(walk)) {
                continue;
            }
            if (walk.isSubtree()) {
                walk.enterSubtree();
                continue;
            }
            String path = walk.getPathString();
            List<String> former = new ArrayList<>();
            for (int parent = 1; parent < walk.getTreeCount(); parent++) {
                if (isFile(walk, parent)) {
                    former.add(walk.getObjectId(parent).name());
                }
            }
            if (isFile(walk, 0) && path.length() <= Source.LONGEST_PATH) {
                changes.add(new Commit.Change(path, walk.getObjectId(0).name(), path, former));
            } else if (path.length() <= Source.LONGEST_PATH) {
                former.forEach(blob -> deleted.put(blob, path));
            }
        }
        changes.replaceAll(change -> {
            String from = change.formerBlobs().isEmpty() ? deleted.get(change.blob()) : null;
            return from == null
                    ? change
                    : new Commit.Change(change.path(), change.blob(), from, List.of(change.blob()));
        });
        return changes;
    }

    private static boolean sameInAParent(TreeWalk walk) {
        for (int parent = 1; parent < walk.getTreeCount(); parent++) {
            if (walk.idEqual(0, parent)) {
                return true;
            }
        }
        return false;
    }
}
