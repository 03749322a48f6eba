package dev.bugline.analysis.source;

import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The code to analyse. Safe for many threads. A {@link dev.bugline.platform.domain.BuglineException} from it is fit for
 * a ticket; any other exception may name a path of this machine.
 */
public interface Source extends AutoCloseable {
    /** A source with more files is refused. */
    int MOST_FILES = 200_000;

    /** A larger file is known by its path alone. */
    int LARGEST_FILE_BYTES = 2 << 20;

    /** A file with a longer path is left out. */
    int LONGEST_PATH = 500;

    Revision current() throws IOException;

    /** Empty when the source lacks that commit. */
    Optional<Revision> at(String commit) throws IOException;

    /** The regular files; never a link or a submodule. */
    List<SourceFile> files(Revision revision) throws IOException;

    /** Empty when that content is too large or is not to be had. */
    Optional<byte[]> read(SourceFile file) throws IOException;

    /** Empty where the history ends, as in a shallow clone. */
    Optional<Commit> commit(String id) throws IOException;

    /** The address of the repository's origin, as git has it. */
    Optional<String> origin();

    /** The subfolder of the repository that paths are relative to, with a final slash; empty for its root. */
    String prefix();

    /** The owners file of a folder of the repository, named as {@link #prefix} is. */
    Optional<byte[]> codeOwners(Revision revision, String folder) throws IOException;

    /** False once the source must be opened anew, as when a plain folder has become a repository. */
    boolean valid() throws IOException;

    @Override
    void close();
}
