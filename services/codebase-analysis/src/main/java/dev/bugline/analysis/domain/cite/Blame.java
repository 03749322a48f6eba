package dev.bugline.analysis.domain.cite;

import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.Contents;
import dev.bugline.analysis.domain.Contents.Edit;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.index.History;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Follows lines back through the indexed history to the commits that wrote them. An older line gets no commit. */
final class Blame {
    private static final int MOST_VERSIONS = 60;
    private static final int MOST_LINES = 20;
    private static final int MOST_COMMITS = 3;

    private final History history;
    private final Contents contents;

    Blame(History history, Contents contents) {
        this.history = history;
        this.contents = contents;
    }

    /** Newest first. */
    List<Commit> of(SourceFile file, int line, int endLine) {
        return IntStream.rangeClosed(line, endLine)
                .limit(MOST_LINES)
                .flatMap(number -> writer(file, number - 1, -1, MOST_VERSIONS).stream())
                .distinct()
                .sorted()
                .limit(MOST_COMMITS)
                .mapToObj(history::commit)
                .toList();
    }

    private OptionalInt writer(SourceFile file, int line, int child, int versionsLeft) {
        Optional<History.Touch> made = history.touches(file.path()).stream()
                .filter(touch -> touch.commit() > child && touch.change().blob().equals(file.blob()))
                .findFirst();
        if (made.isEmpty() || versionsLeft == 0) {
            return OptionalInt.empty();
        }
        Commit.Change change = made.get().change();
        for (String former : change.formerBlobs()) {
            Optional<List<Edit>> edits = contents.edits(former, file);
            if (edits.isEmpty()) {
                return OptionalInt.empty();
            }
            int formerLine = before(edits.get(), line);
            if (formerLine >= 0) {
                SourceFile earlier = new SourceFile(change.formerPath(), former);
                return writer(earlier, formerLine, made.get().commit(), versionsLeft - 1);
            }
        }
        return OptionalInt.of(made.get().commit());
    }

    /** The line's number before the edits, or -1 if they wrote it. */
    private static int before(List<Edit> edits, int line) {
        int shift = 0;
        for (Edit edit : edits) {
            if (line < edit.start()) {
                break;
            }
            if (line < edit.end()) {
                return -1;
            }
            shift = edit.formerEnd() - edit.end();
        }
        return line + shift;
    }
}
