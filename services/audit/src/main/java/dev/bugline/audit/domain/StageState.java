package dev.bugline.audit.domain;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Condition;
import dev.bugline.events.Heartbeat;
import dev.bugline.platform.domain.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One stage's workers and how far behind it is. */
public record StageState(String name, long lag, List<Heartbeat> workers) {
    private static final Duration STANDSTILL = Duration.ofSeconds(30);

    /** The likely cause, if records wait and nothing takes them. */
    public Optional<String> stall(Instant now) {
        if (lag == 0) {
            return Optional.empty();
        }
        String waiting = name + " is stalled with " + Words.count(lag, "record") + " waiting: ";
        if (workers.stream().allMatch(beat -> beat.getCondition() == Condition.DRAINED)) {
            return Optional.of(waiting + (workers.isEmpty() ? "no worker runs it" : "its workers are drained"));
        }
        Optional<Heartbeat> paused = workers.stream()
                .filter(beat -> beat.getCondition() == Condition.PAUSED)
                .findFirst();
        if (paused.isPresent()) {
            return Optional.of(waiting + paused.get().getEnvelope().getWorker() + " is paused");
        }
        boolean moving = workers.stream()
                .anyMatch(beat -> beat.getCondition() == Condition.OFF
                        || requireNonNullElse(beat.getProgressedAt(), beat.getStartedAt())
                                .plus(STANDSTILL)
                                .isAfter(now));
        return moving ? Optional.empty() : Optional.of(waiting + standstill());
    }

    private String standstill() {
        for (Heartbeat beat : workers) {
            String worker = beat.getEnvelope().getWorker();
            if (beat.getCondition() == Condition.BLOCKED) {
                return worker + " is blocked: " + beat.getDetail();
            }
            if (beat.getInHand() != null) {
                return worker + " has finished none of the " + beat.getInHand()
                        + " in hand; a model or a repository may be slow";
            }
            if (beat.getCondition() == Condition.STARTING) {
                return worker + " is still joining its group or restoring its store";
            }
        }
        return "its workers get no records; they may be rebalancing, or a transaction upstream may be open";
    }

    /** Workers that run another release or other settings than most do. */
    public static List<String> outliers(List<Heartbeat> all) {
        return Stream.concat(
                        outliers(all, "version", Heartbeat::getVersion),
                        outliers(all, "settings", beat -> beat.getEnvelope().getSettings()))
                .toList();
    }

    private static Stream<String> outliers(List<Heartbeat> all, String what, Function<Heartbeat, String> trait) {
        Map<String, Long> counts =
                all.stream().collect(Collectors.groupingBy(trait, TreeMap::new, Collectors.counting()));
        String usual = counts.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
        return all.stream()
                .filter(beat -> !trait.apply(beat).equals(usual))
                .map(beat -> "%s has %s %s, and others have %s"
                        .formatted(beat.getEnvelope().getWorker(), what, trait.apply(beat), usual));
    }
}
