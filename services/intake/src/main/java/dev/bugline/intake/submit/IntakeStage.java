package dev.bugline.intake.submit;

import com.fasterxml.jackson.databind.util.ByteBufferBackedInputStream;
import dev.bugline.events.Channel;
import dev.bugline.events.Entry;
import dev.bugline.events.Envelope;
import dev.bugline.events.RawDocument;
import dev.bugline.events.RawReport;
import dev.bugline.intake.Intake;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.platform.stage.Worker;
import dev.bugline.platform.stage.WorkerLoop;
import dev.bugline.schemas.Topic;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.avro.specific.SpecificRecord;

/** Reads what other programs produce to the raw topic, and scrubs and checks it like any other input. */
public final class IntakeStage implements TransformingStage {
    private final Function<Settings, Set<String>> repositories;

    /** The function gives the names of the repositories that a sender may name. */
    public IntakeStage(Function<Settings, Set<String>> repositories) {
        this.repositories = repositories;
    }

    @Override
    public String name() {
        return Sender.STAGE;
    }

    @Override
    public String rulesVersion() {
        return Intake.RULES_VERSION;
    }

    @Override
    public List<Setting<?>> settings() {
        return Intake.SETTINGS;
    }

    @Override
    public Topic input() {
        return Topic.REPORTS_RAW;
    }

    @Override
    public Topic output() {
        return Topic.REPORTS_RECEIVED;
    }

    @Override
    public Worker start(StageContext context) {
        return WorkerLoop.transform(context, this, 1, offline(context.settings(), context.folder()));
    }

    @Override
    public Step offline(Settings settings, Path scratch) {
        Intake intake = new Intake(settings);
        Sender sender = new Sender(Channel.TOPIC, null, null, !JiraTarget.configured(settings));
        Set<String> configured = repositories.apply(settings);
        return (raw, stamper) -> {
            String submission = Ids.of("s", stamper.next().getId());
            List<SpecificRecord> events = new ArrayList<>();
            for (Item item : read(intake, raw)) {
                Envelope envelope = Envelope.newBuilder(stamper.next())
                        .setEntry(new Entry(submission, events.size()))
                        .build();
                events.add(sender.event(Sender.checkRepository(item, configured), null, envelope));
            }
            return events;
        };
    }

    private List<Item> read(Intake intake, SpecificRecord raw) {
        if (raw instanceof RawReport report) {
            return List.of(intake.read(input().suffix(), report));
        }
        InputStream content =
                new ByteBufferBackedInputStream(((RawDocument) raw).getContent().duplicate());
        Parcel parcel = new Parcel();
        intake.read(input().suffix(), content, parcel);
        return parcel.items();
    }
}
