package dev.bugline.analysis.domain.rank;

import dev.bugline.analysis.domain.Codebase;
import dev.bugline.analysis.domain.Role;
import dev.bugline.analysis.domain.SourceFile;
import dev.bugline.events.Report;
import dev.bugline.events.Suspect;
import dev.bugline.events.SuspectFunction;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.util.List;

/** A report's suspects, each with its reasons, functions, tests and owners. */
public final class Suspects {
    private static final double PRECISION = 1e4;

    private Suspects() {}

    public static List<Suspect> of(Codebase codebase, Report report, Model model, Scrubber scrubber) {
        Evidence evidence = new Evidence(codebase.index(), report);
        return model.rank(evidence.measures()).stream()
                .filter(ranked -> mayBeSuspected(ranked.candidate(), evidence))
                .map(ranked -> describe(ranked, evidence, codebase, scrubber))
                .filter(suspect -> !suspect.getReasons().isEmpty())
                .toList();
    }

    private static boolean mayBeSuspected(Measures.Candidate candidate, Evidence evidence) {
        return !Role.housekeeping(candidate.path())
                || evidence.places.claims().containsKey(candidate.file())
                || evidence.query.text().contains(SourceFile.name(candidate.path()));
    }

    private static Suspect describe(Model.Ranked ranked, Evidence evidence, Codebase codebase, Scrubber scrubber) {
        int file = ranked.candidate().file();
        String path = ranked.candidate().path();
        return Suspect.newBuilder()
                .setPath(path)
                .setScore(Math.round(ranked.score() * PRECISION) / PRECISION)
                .setReasons(new Reasons(evidence, scrubber, file).list())
                .setFunctions(Functions.of(evidence, file).stream()
                        .map(symbol -> SuspectFunction.newBuilder()
                                .setName(scrubber.scrub(symbol.qualifiedName()))
                                .setLine(symbol.line())
                                .build())
                        .toList())
                .setTests(codebase.coverage().testsOf(file))
                .setOwners(codebase.owners().of(codebase.prefix() + path).stream()
                        .map(scrubber::scrub)
                        .toList())
                .setPermalink(codebase.permalinks().to(path, null, null))
                .build();
    }
}
