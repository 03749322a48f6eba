package dev.bugline.planning.domain;

import dev.bugline.events.Consultation;
import dev.bugline.events.Plan;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportHeld;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** What planning does with each decision. */
public final class Planning implements Step {
    /** Asks a model about a problem that the rules have planned. It reports a failure in its result and never throws. */
    @FunctionalInterface
    public interface Adviser {
        @Nullable
        Consultation consult(Problem problem, Plan plan);
    }

    private final Adviser adviser;

    public Planning(Adviser adviser) {
        this.adviser = adviser;
    }

    public static Planning byRules() {
        return new Planning((problem, plan) -> null);
    }

    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (event instanceof ProblemOpened opened) {
            Problem problem = opened.getProblem();
            Plan plan = RulePlanner.plan(problem.getReport(), problem.getAnalysis());
            return List.of(PlanProposed.newBuilder()
                    .setEnvelope(stamper.next())
                    .setProblemId(opened.getProblemId())
                    .setProblem(problem)
                    .setPlan(plan)
                    .setConsultation(adviser.consult(problem, plan))
                    .build());
        }
        return event instanceof ReportHeld ? List.of() : List.of(event);
    }
}
