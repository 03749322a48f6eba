package dev.bugline.e2e.harness;

import dev.bugline.events.DeadLettered;
import dev.bugline.events.ReportReceived;
import dev.bugline.schemas.Topic;
import java.util.List;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;

/** The events that the checkers look at. */
record History(
        List<ReportReceived> received,
        List<SpecificRecord> inputs,
        List<SpecificRecord> decisions,
        List<SpecificRecord> tickets,
        List<DeadLettered> deadLetters) {

    static History of(EventLog log) {
        return new History(
                log.events(Topic.REPORTS_RECEIVED, ReportReceived.class),
                log.events(Topic.TRIAGE_INPUTS, SpecificRecord.class),
                log.events(Topic.TRIAGE_DECISIONS, SpecificRecord.class),
                log.events(Topic.TICKETS, SpecificRecord.class),
                log.events(Topic.DEAD_LETTERS, DeadLettered.class));
    }

    static <T> Stream<T> only(List<SpecificRecord> events, Class<T> type) {
        return events.stream().filter(type::isInstance).map(type::cast);
    }
}
