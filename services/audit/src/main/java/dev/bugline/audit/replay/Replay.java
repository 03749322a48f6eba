package dev.bugline.audit.replay;

import static java.util.Objects.requireNonNull;

import dev.bugline.events.DeadLettered;
import dev.bugline.events.Envelope;
import dev.bugline.events.SettingsRecorded;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.schemas.Topic;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.TopicPartition;

/** Gives a stage its recorded inputs and settings again, offline, and compares what comes out with what the log holds. */
public final class Replay {
    /** An input whose effects differ. */
    public record Difference(String place, String what) {}

    /** Results that differ because another version of the rules made them are counted apart: they are no sign of damage. */
    public record Result(long inputs, List<Difference> differences, long underOtherRules) {}

    private final TransformingStage stage;
    private final Settings present;
    private final Path scratch;
    private final Map<String, Map<String, String>> settingsByDigest = new HashMap<>();
    private final Map<String, List<Shape>> recorded = new HashMap<>();
    private final Set<String> deadLettered = new HashSet<>();
    private final List<Difference> differences = new ArrayList<>();
    private Step step;
    private String digest;
    private long inputs;
    private long underOtherRules;

    private Replay(TransformingStage stage, Settings present, Path scratch) {
        this.stage = stage;
        this.present = present;
        this.scratch = scratch;
        this.step = stage.offline(present, scratch);
        this.digest = present.digest();
    }

    /** Inputs that the stage has not reached yet are left out, and so are those that it sent to dead letters. */
    public static Result verify(Cluster cluster, TransformingStage stage, Settings present, Path scratch) {
        Map<TopicPartition, Long> reached = cluster.committed(stage.name());
        Replay replay = new Replay(stage, present, scratch);
        try {
            Stream.of(Topic.SETTINGS, Topic.DEAD_LETTERS, stage.output())
                    .forEach(topic -> Records.readAll(cluster, topic, (record, event) -> replay.note(event)));
            Records.readAll(cluster, stage.input(), (record, event) -> {
                String place = Records.place(record);
                if (record.offset() < reached.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)
                        && !replay.deadLettered.contains(place)) {
                    replay.check(place, event);
                }
            });
        } finally {
            replay.step.close();
        }
        return new Result(replay.inputs, replay.differences, replay.underOtherRules);
    }

    private void note(SpecificRecord event) {
        Envelope envelope = Events.envelope(event);
        if (event instanceof SettingsRecorded settings) {
            settingsByDigest.put(envelope.getSettings(), settings.getValues());
        } else if (event instanceof DeadLettered letter) {
            deadLettered.add(letter.getSource());
        } else if (stage.output().schemas().contains(event.getSchema())
                && (stage.input().schemas().contains(event.getSchema()) || envelope.getCause() != null)) {
            // An event that was passed on as it came is its own input.
            String input = stage.input().schemas().contains(event.getSchema())
                    ? envelope.getId()
                    : requireNonNull(envelope.getCause());
            recorded.computeIfAbsent(input, unused -> new ArrayList<>(1)).add(Shape.of(event));
        }
    }

    private void check(String place, SpecificRecord input) {
        Envelope cause = Events.envelope(input);
        List<Shape> before = recorded.getOrDefault(cause.getId(), List.of());
        Optional<Envelope> made = before.stream()
                .map(Shape::envelope)
                .filter(envelope -> !envelope.getId().equals(cause.getId()))
                .findFirst();
        made.map(Envelope::getSettings).ifPresent(this::adopt);
        Provenance provenance = new Provenance("replay", stage.rulesVersion(), digest);
        Stamper stamper = Stamper.after(provenance, made.orElse(cause).getAt(), 0, cause);
        inputs++;
        Shape.difference(before, again(input, stamper)).ifPresent(what -> {
            if (made.map(Envelope::getRules).orElse(stage.rulesVersion()).equals(stage.rulesVersion())) {
                differences.add(new Difference(place, what));
            } else {
                underOtherRules++;
            }
        });
    }

    private void adopt(String wanted) {
        Map<String, String> values = settingsByDigest.get(wanted);
        if (values != null && !wanted.equals(digest)) {
            step = stage.under(present.asRecorded(values, scratch), step, scratch);
            digest = wanted;
        }
    }

    private List<Shape> again(SpecificRecord input, Stamper stamper) {
        try {
            return step.apply(input, stamper).stream().map(Shape::of).toList();
        } catch (UncheckedIOException e) {
            throw e;
        } catch (RuntimeException e) {
            return List.of(new Shape("a failure (" + Failures.describe(e) + ")", stamper.next(), Map.of()));
        }
    }
}
