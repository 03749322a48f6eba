package dev.bugline.platform.stage;

import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Settings;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;

/** A stage that turns the events of one topic into those of another, and so can also run with no Kafka. */
public interface TransformingStage extends Stage {
    @Override
    Topic input();

    Topic output();

    /**
     * The same rules for a dry run or a replay, on one thread, starting from no history. It sends nothing anywhere and
     * writes only below the scratch folder.
     */
    Step offline(Settings settings, Path scratch);

    /** An offline step that goes on from where the given one is, under other settings. The given one is not used again. */
    default Step under(Settings settings, Step offline, Path scratch) {
        offline.close();
        return offline(settings, scratch);
    }
}
