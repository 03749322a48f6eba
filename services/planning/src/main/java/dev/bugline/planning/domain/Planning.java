package dev.bugline.planning.domain;

import dev.bugline.events.Consultation;
import dev.bugline.events.Plan;
import dev.bugline.events.PlanProposed;
import dev.bugline.events.PlanRejected;
import dev.bugline.events.Problem;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.ReportHeld;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import java.util.List;
import java.util.function.Predicate;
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
    private final Predicate<Problem> needsApproval;

    public Planning(Adviser adviser, Predicate<Problem> needsApproval) {
        this.adviser = adviser;
        this.needsApproval = needsApproval;
    }

    public static Planning byRules(Predicate<Problem> needsApproval) {
        return new Planning((problem, plan) -> null, needsApproval);
    }

    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (event instanceof ProblemOpened opened) {
            Problem problem = opened.getProblem();
            Plan plan = RulePlanner.plan(problem.getReport(), problem.getAnalysis());
            return propose(event, problem, plan, needsApproval.test(problem), stamper);
        }
        if (event instanceof PlanRejected rejected) {
            return propose(event, rejected.getProblem(), RulePlanner.planAgain(rejected), true, stamper);
        }
        return event instanceof ReportHeld ? List.of() : List.of(event);
    }

    private List<SpecificRecord> propose(
            SpecificRecord cause, Problem problem, Plan plan, boolean waits, Stamper stamper) {
        return List.of(PlanProposed.newBuilder()
                .setEnvelope(stamper.next())
                .setProblemId(Events.problemId(cause))
                .setProblem(problem)
                .setPlan(plan)
                .setConsultation(adviser.consult(problem, plan))
                .setRequestId(waits ? Ids.of("a", Events.envelope(cause).getId()) : null)
                .build());
    }
}
