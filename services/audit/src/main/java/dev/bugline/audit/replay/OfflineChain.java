package dev.bugline.audit.replay;

import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.TransformingStage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;

/** Stages called one after another, with no Kafka, starting from no history. */
public final class OfflineChain implements AutoCloseable {
    private final List<Step> steps = new ArrayList<>();
    private final Provenance provenance;
    private long sequence;

    public OfflineChain(List<TransformingStage> stages, Settings settings, Function<String, Path> scratch) {
        this.provenance = new Provenance("offline", "", settings.digest());
        stages.forEach(stage -> steps.add(stage.offline(settings, scratch.apply(stage.name()))));
    }

    /** Every event that follows from the input, stage by stage, made at the input's own time. */
    public List<SpecificRecord> effects(SpecificRecord input) {
        Instant at = Events.envelope(input).getAt();
        List<SpecificRecord> all = new ArrayList<>();
        List<SpecificRecord> events = List.of(input);
        for (Step step : steps) {
            List<SpecificRecord> next = new ArrayList<>();
            events.forEach(event ->
                    next.addAll(step.apply(event, Stamper.after(provenance, at, sequence++, Events.envelope(event)))));
            all.addAll(next);
            events = next;
        }
        return all;
    }

    @Override
    public void close() {
        steps.forEach(Step::close);
    }
}
