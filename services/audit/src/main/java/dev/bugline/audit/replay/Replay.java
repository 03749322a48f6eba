package dev.bugline.audit.replay;

import static java.util.Objects.requireNonNullElse;

import dev.bugline.events.Envelope;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.TransformingStage;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.TopicPartition;

/** Gives a stage its recorded inputs again, offline, and compares what comes out with what the log holds. */
public final class Replay {
    /** An input whose effects differ. */
    public record Difference(String place, String what) {}

    /** Results that differ because other rules or settings made them are counted apart: they are no sign of damage. */
    public record Result(long inputs, List<Difference> differences, long underOtherRules) {}

    /** What no offline step can give again, and the log therefore records. */
    private static final Set<String> RECORDED_FIELDS = Set.of("envelope", "consultation");

    /** An event without its bulk: enough to say which of its fields differ. */
    private record Shape(String type, Envelope envelope, Map<String, Integer> fields) {
        static Shape of(SpecificRecord event) {
            Map<String, Integer> fields = new LinkedHashMap<>();
            event.getSchema().getFields().stream()
                    .filter(field -> !RECORDED_FIELDS.contains(field.name()))
                    .forEach(field -> fields.put(field.name(), Objects.hashCode(event.get(field.pos()))));
            return new Shape(event.getSchema().getName(), Events.envelope(event), fields);
        }
    }

    private Replay() {}

    /** Inputs that the stage has not reached yet are left out. */
    public static Result verify(Cluster cluster, TransformingStage stage, Settings settings, Path scratch) {
        Map<TopicPartition, Long> reached = cluster.committed(stage.name());
        Map<String, List<Shape>> recorded = new HashMap<>();
        Records.readAll(cluster, stage.output(), (record, event) -> {
            Envelope envelope = Events.envelope(event);
            // An event that was passed on as it came is its own input.
            boolean passedOn = stage.input().schemas().contains(event.getSchema());
            String input = passedOn ? envelope.getId() : requireNonNullElse(envelope.getCause(), "");
            recorded.computeIfAbsent(input, unused -> new ArrayList<>(1)).add(Shape.of(event));
        });
        Provenance provenance = new Provenance("replay", stage.rulesVersion(), settings.digest());
        List<Difference> differences = new ArrayList<>();
        AtomicLong inputs = new AtomicLong();
        AtomicLong underOtherRules = new AtomicLong();
        try (Step step = stage.offline(settings, scratch)) {
            Records.readAll(cluster, stage.input(), (record, event) -> {
                if (record.offset()
                        < reached.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)) {
                    Envelope cause = Events.envelope(event);
                    List<Shape> before = recorded.getOrDefault(cause.getId(), List.of());
                    Stamper stamper = Stamper.after(
                            provenance,
                            before.isEmpty()
                                    ? cause.getAt()
                                    : before.get(0).envelope().getAt(),
                            0,
                            cause);
                    inputs.incrementAndGet();
                    compare(before, again(step, event, stamper)).ifPresent(what -> {
                        if (before.stream().allMatch(shape -> madeUnder(provenance, shape.envelope()))) {
                            differences.add(new Difference(Records.place(record), what));
                        } else {
                            underOtherRules.incrementAndGet();
                        }
                    });
                }
            });
        }
        return new Result(inputs.get(), differences, underOtherRules.get());
    }

    private static boolean madeUnder(Provenance provenance, Envelope envelope) {
        return envelope.getRules().equals(provenance.rules())
                && envelope.getSettings().equals(provenance.settings());
    }

    private static List<Shape> again(Step step, SpecificRecord event, Stamper stamper) {
        try {
            return step.apply(event, stamper).stream().map(Shape::of).toList();
        } catch (UncheckedIOException e) {
            throw e;
        } catch (RuntimeException e) {
            // The live stage sent such an event to dead letters, and wrote nothing to its output either.
            return List.of();
        }
    }

    private static Optional<String> compare(List<Shape> before, List<Shape> now) {
        if (!types(before).equals(types(now))) {
            return Optional.of("the log has %s and the replay gives %s".formatted(types(before), types(now)));
        }
        List<String> changed = new ArrayList<>();
        for (Shape shape : now) {
            // Events of different problems are in different partitions, so their order is not recorded.
            if (before.stream()
                    .noneMatch(other ->
                            other.type().equals(shape.type()) && other.fields().equals(shape.fields()))) {
                Shape other = before.stream()
                        .filter(same -> same.type().equals(shape.type()))
                        .findFirst()
                        .orElseThrow();
                shape.fields().forEach((name, hash) -> {
                    if (!hash.equals(other.fields().get(name))) {
                        changed.add(shape.type() + "." + name);
                    }
                });
            }
        }
        return changed.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", changed) + " differs");
    }

    private static List<String> types(List<Shape> shapes) {
        return shapes.stream().map(Shape::type).sorted().toList();
    }
}
