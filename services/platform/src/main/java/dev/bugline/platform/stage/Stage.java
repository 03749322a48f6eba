package dev.bugline.platform.stage;

import dev.bugline.platform.settings.Setting;
import dev.bugline.schemas.Topic;
import java.util.List;

/** One service of the pipeline. Any number of workers may run it, in one process or many. */
public interface Stage {
    /** As users type it. It also names the consumer group. */
    String name();

    /** Recorded in each event. Raise it when the same input would give another output. */
    String rulesVersion();

    /** The settings that only this stage reads. */
    List<Setting<?>> settings();

    /** The topic that its group reads: by default the one that a reconciler folds. */
    default Topic input() {
        return Topic.TICKETS;
    }

    /** The names of its Kafka Streams stores, each of which has a changelog topic. */
    default List<String> stores() {
        return List.of();
    }

    /** Returns at once. Throws a {@link dev.bugline.platform.domain.BuglineException} when the settings cannot work. */
    Worker start(StageContext context);
}
