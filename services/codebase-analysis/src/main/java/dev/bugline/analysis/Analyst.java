package dev.bugline.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.io.Resources;
import dev.bugline.analysis.domain.Codebase;
import dev.bugline.analysis.domain.cite.CitationChecker;
import dev.bugline.analysis.domain.rank.Model;
import dev.bugline.analysis.domain.rank.Suspects;
import dev.bugline.analysis.source.RepositoryAddress;
import dev.bugline.analysis.store.Codebases;
import dev.bugline.events.Analysis;
import dev.bugline.events.Report;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.slf4j.LoggerFactory;

/** Analyses reports against any number of repositories, and turns every failure into words. Safe for many threads. */
final class Analyst implements AutoCloseable {
    private static final int REMEMBERED = 2_000;
    private static final Duration SLOW = Duration.ofMillis(500);

    private final Codebases codebases;
    private final Scrubber scrubber;
    private final Model model = shippedModel();
    private final Cache<String, Analysis> results =
            CacheBuilder.newBuilder().maximumSize(REMEMBERED).build();

    /** So that a batch waits for a slow failure once, and not once for each report. */
    private final Cache<String, Analysis> slowFailures = CacheBuilder.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterWrite(Duration.ofSeconds(30))
            .build();

    Analyst(Map<String, RepositoryAddress> configured, Scrubber scrubber, Path folder) {
        this.codebases = new Codebases(configured, scrubber, folder);
        this.scrubber = scrubber;
    }

    private static Model shippedModel() {
        try {
            return Model.parse(Resources.toString(Resources.getResource(Analyst.class, "weights.properties"), UTF_8));
        } catch (IOException e) {
            throw new IllegalStateException("The ranking's weights cannot be read.", e);
        }
    }

    Analysis analyse(String repository, Report report) {
        String wanted = repository + "@" + report.getCommit();
        Analysis failed = slowFailures.getIfPresent(wanted);
        if (failed != null) {
            return failed;
        }
        Stopwatch watch = Stopwatch.createStarted();
        Codebase codebase;
        try {
            codebase = codebases.at(repository, report.getCommit());
        } catch (IOException | RuntimeException | StackOverflowError e) {
            Analysis failure = failure(repository, e);
            if (watch.elapsed().compareTo(SLOW) > 0) {
                slowFailures.put(wanted, failure);
            }
            return failure;
        }
        try {
            return results.get(
                    key(repository, codebase, report),
                    () -> named(repository)
                            .setCommit(codebase.commit())
                            .setCitations(new CitationChecker(codebase, scrubber).check(report))
                            .setSuspects(Suspects.of(codebase, report, model, scrubber))
                            .build());
        } catch (ExecutionException | RuntimeException e) {
            return failure(repository, e);
        }
    }

    /** All that an analysis depends on, so a repeat with another id or time is not analysed again. */
    private static String key(String repository, Codebase codebase, Report report) {
        int places = Objects.hash(report.getCitations(), report.getRemedies(), report.getTraces());
        return Ids.of("a", repository, codebase.version(), report.getTitle(), report.getBody(), String.valueOf(places));
    }

    private Analysis.Builder named(String repository) {
        return Analysis.newBuilder().setRepository(scrubber.scrub(codebases.name(repository)));
    }

    /** Other libraries' messages name paths of this machine, so they go to the log alone. */
    private Analysis failure(String repository, Throwable failure) {
        String words;
        if (failure instanceof BuglineException) {
            words = scrubber.scrub(String.valueOf(failure.getMessage()));
        } else {
            LoggerFactory.getLogger(Analyst.class).warn("{} could not be analysed", repository, failure);
            words = Throwables.getRootCause(failure) instanceof AccessDeniedException
                    ? "Bugline is not allowed to read the repository."
                    : "The repository is damaged or unreadable. Check it with git fsck; Bugline's log has the error.";
        }
        return named(repository).setFailure(words).build();
    }

    @Override
    public void close() {
        codebases.close();
    }
}
