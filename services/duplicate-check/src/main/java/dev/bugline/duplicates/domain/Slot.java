package dev.bugline.duplicates.domain;

import dev.bugline.events.Binding;
import dev.bugline.events.Envelope;
import dev.bugline.events.IndexEntry;
import dev.bugline.events.KnownProblem;
import dev.bugline.events.KnownReport;
import dev.bugline.events.Problem;
import dev.bugline.events.SeenLines;
import java.util.Locale;
import org.apache.avro.specific.SpecificRecord;

/** A place in one scope's state. The keys are in a lasting changelog, so they never change. */
public record Slot<T extends SpecificRecord>(String key, Class<T> type) {

    public static Slot<IndexEntry> entry(int number) {
        return new Slot<>("entry/" + number, IndexEntry.class);
    }

    static Slot<KnownReport> report(String reportId) {
        return new Slot<>("report/" + reportId, KnownReport.class);
    }

    /** The problem that a merged or held report would open, should a person ask for that. */
    static Slot<Problem> kept(String reportId) {
        return new Slot<>("kept/" + reportId, Problem.class);
    }

    static Slot<KnownProblem> problem(String problemId) {
        return new Slot<>("problem/" + problemId, KnownProblem.class);
    }

    static Slot<SeenLines> seen(String problemId) {
        return new Slot<>("seen/" + problemId, SeenLines.class);
    }

    /** A held problem's reports, from 1. */
    static Slot<Binding> waiting(String problemId, int place) {
        return new Slot<>("waiting/" + problemId + "/" + place, Binding.class);
    }

    static Slot<Binding> identity(String keyId) {
        return new Slot<>("identity/" + keyId, Binding.class);
    }

    static Slot<Binding> issue(String issueId) {
        return new Slot<>("issue/" + issueId, Binding.class);
    }

    /** A moved issue keeps its old keys, as it does in Jira. */
    static Slot<Binding> ticket(String key) {
        return new Slot<>("ticket/" + key.toUpperCase(Locale.ROOT), Binding.class);
    }

    /** A verdict that was carried out. */
    static Slot<Envelope> verdict(String eventId) {
        return new Slot<>("verdict/" + eventId, Envelope.class);
    }
}
