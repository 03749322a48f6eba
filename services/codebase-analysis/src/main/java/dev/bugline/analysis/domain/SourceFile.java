package dev.bugline.analysis.domain;

import java.util.Locale;
import java.util.Set;

/**
 * A regular file of a repository.
 *
 * @param path from the repository's root, with forward slashes
 * @param blob changes whenever the content does
 */
public record SourceFile(String path, String blob) {
    private static final Set<String> FOLDER_MODULES = Set.of("__init__", "index", "mod");

    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The name up to its first extension. */
    public static String stem(String path) {
        String name = name(path);
        int dot = name.indexOf('.', 1);
        return dot < 0 ? name : name.substring(0, dot);
    }

    /** The path by which code imports the file: without its extension, and without a name such as "index". */
    public static String module(String path) {
        String stem = stem(path);
        return FOLDER_MODULES.contains(stem) ? folder(path) : path.substring(0, path.lastIndexOf('/') + 1) + stem;
    }

    public static String moduleName(String path) {
        return name(module(path));
    }

    /** In lower case, without the dot; empty if there is none. */
    public static String extension(String path) {
        int dot = path.lastIndexOf('.');
        return dot <= path.lastIndexOf('/') ? "" : path.substring(dot + 1).toLowerCase(Locale.ROOT);
    }

    /** Empty at the root. */
    public static String folder(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }
}
