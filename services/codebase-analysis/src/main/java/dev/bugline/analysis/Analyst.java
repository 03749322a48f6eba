package dev.bugline.analysis;

import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.analysis.domain.cite.PathMatch;
import dev.bugline.analysis.domain.cite.PathResolver;
import dev.bugline.analysis.source.RepositoryAddress;
import dev.bugline.analysis.source.Revision;
import dev.bugline.analysis.source.Source;
import dev.bugline.analysis.source.Sources;
import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.Report;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Analyses reports against any number of repositories. Safe for many threads. */
final class Analyst implements AutoCloseable {
    private final Sources sources;
    private final Scrubber scrubber;

    Analyst(Map<String, RepositoryAddress> configured, Scrubber scrubber, Path folder) {
        this.sources = new Sources(configured, folder.resolve("clones"));
        this.scrubber = scrubber;
    }

    Analysis analyse(String repository, Report report) {
        Analysis.Builder analysis = Analysis.newBuilder().setRepository(scrubber.scrub(sources.name(repository)));
        try (Source source = sources.open(repository)) {
            Revision revision = source.current();
            List<SourceFile> files = source.files(revision);
            PathResolver resolver =
                    new PathResolver(files.stream().map(SourceFile::path).toList());
            List<CheckedCitation> checked = new ArrayList<>();
            for (Citation cited : report.getCitations().stream().limit(40).toList()) {
                PathMatch match = resolver.match(cited.getPath());
                CheckedCitation.Builder result = CheckedCitation.newBuilder().setCited(cited);
                if (match.fit() == PathMatch.Fit.NAME || match.files().isEmpty()) {
                    result.setStatus(CitationStatus.MISSING);
                } else if (match.files().size() > 1) {
                    result.setStatus(CitationStatus.AMBIGUOUS);
                } else {
                    SourceFile file = files.get(match.files().get(0));
                    long lines = source.read(file)
                            .map(bytes -> new String(bytes, StandardCharsets.UTF_8)
                                    .lines()
                                    .count())
                            .orElse(0L);
                    boolean lacking = cited.getLine() != null && cited.getLine() > lines;
                    result.setPath(file.path())
                            .setLine(lacking ? null : cited.getLine())
                            .setStatus(lacking ? CitationStatus.LINE_MISSING : CitationStatus.VERIFIED);
                }
                checked.add(result.build());
            }
            return analysis.setCommit(revision.commit()).setCitations(checked).build();
        } catch (BuglineException e) {
            return analysis.setFailure(e.getMessage()).build();
        } catch (IOException | RuntimeException e) {
            return analysis.setFailure("The repository could not be read.").build();
        }
    }

    @Override
    public void close() {}
}
