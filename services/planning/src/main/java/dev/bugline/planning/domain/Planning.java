package dev.bugline.planning.domain;

import dev.bugline.events.Plan;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.ReportHeld;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;

/** What planning does with each decision. */
public final class Planning implements Step {
    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (event instanceof ProblemOpened opened) {
            Plan plan = plan(opened.getProblem().getReport());
            return List.of(new PlanProposed(stamper.next(), opened.getProblemId(), opened.getProblem(), plan));
        }
        return event instanceof ReportHeld ? List.of() : List.of(event);
    }

    private static Plan plan(Report report) {
        Plan.Builder plan = Plan.newBuilder();
        report.getRemedies().stream()
                .filter(Remedy::getRecommended)
                .findFirst()
                .ifPresent(remedy -> plan.setTier(remedy.getTier()));
        return plan.build();
    }
}
