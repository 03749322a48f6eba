package dev.bugline.analysis.domain.cite;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.bugline.analysis.domain.Language;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.cite.PathMatch.Fit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Maps a path from any machine to the repository's files, by comparing them from the end. */
public final class PathResolver {
    private static final Splitter SEGMENTS =
            Splitter.on(CharMatcher.anyOf("/\\")).omitEmptyStrings();
    private static final Set<String> INSTALLED = Set.of("site-packages", "dist-packages", "node_modules");

    private final List<String> paths;
    private final ListMultimap<String, Integer> byName = ArrayListMultimap.create();
    private final ListMultimap<String, Integer> byModule = ArrayListMultimap.create();

    public PathResolver(List<String> paths) {
        this.paths = paths;
        for (int file = 0; file < paths.size(); file++) {
            byName.put(SourceFile.name(paths.get(file)), file);
            if (Language.of(paths.get(file)) != Language.UNKNOWN) {
                byModule.put(SourceFile.moduleName(paths.get(file)), file);
            }
        }
    }

    /** The files that a name such as {@code shop.orders} or {@code shop::orders} may import. */
    public List<Integer> module(List<String> parts) {
        String name = parts.get(parts.size() - 1);
        if (!byModule.containsKey(name)) {
            return List.of();
        }
        String end = "/" + String.join("/", parts);
        return byModule.get(name).stream()
                .filter(file -> {
                    String module = "/" + SourceFile.module(paths.get(file));
                    return module.endsWith(end)
                            || module.replace("/src/", "/").replace('-', '_').endsWith(end);
                })
                .toList();
    }

    public PathMatch match(String cited) {
        List<String> segments = new ArrayList<>();
        boolean installed = false;
        for (String segment : SEGMENTS.split(cited)) {
            if (INSTALLED.contains(segment) || segment.equals("..")) {
                installed |= INSTALLED.contains(segment);
                segments.clear();
            } else if (!segment.equals(".")) {
                segments.add(segment);
            }
        }
        Fit fit = Fit.NAME;
        int best = 0;
        List<Integer> files = new ArrayList<>();
        for (int file : byName.get(segments.isEmpty() ? "" : segments.get(segments.size() - 1))) {
            String own = paths.get(file);
            int shared = 0;
            int unshared = own.length();
            while (shared < segments.size() && endsAt(own, unshared, segments.get(segments.size() - 1 - shared))) {
                unshared -= segments.get(segments.size() - 1 - shared++).length() + 1;
            }
            // Any library has a utils.py or an index.js, so such a file at the root proves nothing.
            boolean contained = unshared < 0 && !(installed && shared == 1);
            boolean whole = shared == segments.size() || contained;
            int rank = 3 * shared + (contained ? 1 : 0) + (whole ? 1 : 0);
            if (rank > best) {
                best = rank;
                fit = whole ? Fit.WHOLE : shared > 1 ? Fit.FOLDER : Fit.NAME;
                files.clear();
            }
            if (rank == best) {
                files.add(file);
            }
        }
        return new PathMatch(fit, files);
    }

    private static boolean endsAt(String path, int end, String segment) {
        int start = end - segment.length();
        return path.startsWith(segment, start) && (start == 0 || path.charAt(start - 1) == '/');
    }
}
