package dev.bugline.audit.replay;

import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Regression;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportHeld;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.schemas.Topic;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificRecord;

/** Runs the whole history twice, under the present settings and under others, and names what would change. */
public final class WhatIf {
    private WhatIf() {}

    /** Both chains start at duplicate-check. Returns how many reports were run. */
    public static long compare(Cluster cluster, OfflineChain present, OfflineChain other, Consumer<String> changes) {
        AtomicLong reports = new AtomicLong();
        Records.readAll(cluster, Topic.TRIAGE_INPUTS, (record, input) -> {
            List<SpecificRecord> before = effects(present, input);
            List<SpecificRecord> after = effects(other, input);
            if (input instanceof ReportAnalysed analysed) {
                reports.incrementAndGet();
                change(before, after)
                        .ifPresent(change -> changes.accept("%s %s: %s"
                                .formatted(
                                        Ids.brief(analysed.getReport().getId()),
                                        analysed.getOrigin().getSource(),
                                        change)));
            }
        });
        return reports.get();
    }

    /** A verdict on a held report cannot apply under settings that would not have held it. */
    private static List<SpecificRecord> effects(OfflineChain chain, SpecificRecord input) {
        try {
            return chain.effects(input);
        } catch (IllegalArgumentException e) {
            return List.of();
        }
    }

    private static Optional<String> change(List<SpecificRecord> before, List<SpecificRecord> after) {
        if (!fate(before).equals(fate(after))) {
            return Optional.of("%s, and would be %s".formatted(fate(before), fate(after)));
        }
        Optional<Ticket> was = formatted(before).map(TicketFormatted::getTicket);
        Optional<Ticket> would = formatted(after).map(TicketFormatted::getTicket);
        if (was.isEmpty() || would.isEmpty() || was.equals(would)) {
            return Optional.empty();
        }
        return Optional.of(Ticket.getClassSchema().getFields().stream()
                .filter(field ->
                        !Objects.equals(was.get().get(field.pos()), would.get().get(field.pos())))
                .map(Schema.Field::name)
                .collect(Collectors.joining(" and ", "its ticket's ", " would change")));
    }

    private static String fate(List<SpecificRecord> effects) {
        SpecificRecord decision = effects.isEmpty() ? null : effects.get(0);
        if (decision instanceof ReportMerged merged) {
            return "merged into " + merged.getInto() + (merged.getReopens() ? ", reopening it" : "");
        }
        if (decision instanceof ProblemOpened opened) {
            Regression regression = opened.getProblem().getRegression();
            return (regression == null ? "a new ticket" : "a regression of " + regression.getKey())
                    + formatted(effects)
                            .map(TicketFormatted::getRequestId)
                            .map(unused -> " that waits for approval")
                            .orElse("");
        }
        return decision instanceof ReportHeld ? "held for review" : "left as it was";
    }

    private static Optional<TicketFormatted> formatted(List<SpecificRecord> effects) {
        return effects.stream()
                .filter(TicketFormatted.class::isInstance)
                .map(TicketFormatted.class::cast)
                .findFirst();
    }
}
