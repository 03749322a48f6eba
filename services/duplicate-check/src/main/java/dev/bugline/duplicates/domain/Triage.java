package dev.bugline.duplicates.domain;

import dev.bugline.events.IssueMirrored;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.VerdictGiven;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Stamper;
import org.apache.avro.specific.SpecificRecord;

/** Duplicate-check's rules: an event and its scope's state in, a decision out. */
public final class Triage {
    private Triage() {}

    public static String scopeOf(SpecificRecord event) {
        return (String) Events.field(event, "scope");
    }

    /** Throws {@link IllegalArgumentException}, with a message for the person, when a verdict cannot apply. */
    public static Decision decide(SpecificRecord event, State state, Policy policy, Stamper stamper) {
        Ledger ledger = new Ledger(scopeOf(event), state, stamper);
        if (event instanceof ReportAnalysed analysed) {
            new Arrivals(ledger, policy).decide(analysed);
        } else if (event instanceof IssueMirrored issue) {
            new Mirror(ledger).learn(issue);
        } else if (event instanceof VerdictGiven verdict) {
            new Verdicts(ledger, policy).carryOut(verdict);
        }
        return ledger.finish();
    }
}
