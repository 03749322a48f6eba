package dev.bugline.formatting.domain;

import dev.bugline.events.Analysis;
import dev.bugline.events.Channel;
import dev.bugline.events.Origin;
import dev.bugline.events.Plan;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.Problem;
import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Ticket;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the events that formatting takes. */
public final class Given {
    static final String PROBLEM = "p-" + "1".repeat(32);
    static final String REPORT = "r-" + "2".repeat(32);
    static final Instant NOON = Instant.parse("2026-03-09T12:00:00Z");

    private Given() {}

    public static Stamper stamper() {
        return Stamper.first(new Provenance("test", "1", "d"), NOON, 0, null, null);
    }

    static Section section(SectionKind kind, String heading, String text) {
        return new Section(kind, heading, text);
    }

    static Report.Builder report(String title, Section... sections) {
        return Report.newBuilder()
                .setId(REPORT)
                .setFormat("markdown")
                .setTitle(title)
                .setBody(Stream.of(sections).map(Section::getText).collect(Collectors.joining("\n\n")))
                .setSections(List.of(sections));
    }

    static Origin origin(boolean draftOnly) {
        return Origin.newBuilder()
                .setChannel(Channel.FILE)
                .setSource("bug.md")
                .setDraftOnly(draftOnly)
                .build();
    }

    static Problem.Builder problem(Report.Builder report) {
        return Problem.newBuilder()
                .setScope("default")
                .setOrigin(origin(false))
                .setReport(report.build())
                .setAnalysis(Analysis.newBuilder().build());
    }

    static PlanProposed.Builder proposed(Problem.Builder problem, Plan.Builder plan) {
        return PlanProposed.newBuilder()
                .setEnvelope(stamper().next())
                .setProblemId(PROBLEM)
                .setProblem(problem.build())
                .setPlan(plan.build());
    }

    public static PlanProposed note(String title, String text) {
        return proposed(problem(report(title, section(SectionKind.SUMMARY, null, text))), Plan.newBuilder())
                .build();
    }

    static Ticket ticket(PlanProposed.Builder proposed) {
        return Tickets.write(proposed.build(), Layout.standard());
    }

    static Ticket ticket(Report.Builder report) {
        return ticket(proposed(problem(report), Plan.newBuilder()));
    }
}
