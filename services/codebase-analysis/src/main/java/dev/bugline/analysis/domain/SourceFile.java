package dev.bugline.analysis.domain;

/**
 * A regular file of a repository.
 *
 * @param path from the repository's root, with forward slashes
 * @param blob changes whenever the content does
 */
public record SourceFile(String path, String blob) {
    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The name up to its first extension. */
    public static String stem(String path) {
        String name = name(path);
        int dot = name.indexOf('.', 1);
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** Empty at the root. */
    public static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
