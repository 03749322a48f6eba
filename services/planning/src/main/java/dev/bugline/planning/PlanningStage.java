package dev.bugline.planning;

import dev.bugline.planning.domain.Planning;
import dev.bugline.planning.model.ModelAdviser;
import dev.bugline.planning.model.ModelSettings;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.platform.stage.Worker;
import dev.bugline.platform.stage.WorkerLoop;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Gives each new problem a plan, and passes on what else was decided. */
public final class PlanningStage implements TransformingStage {
    @Override
    public String name() {
        return "planning";
    }

    @Override
    public String rulesVersion() {
        return "1";
    }

    @Override
    public List<Setting<?>> settings() {
        return Stream.of(ModelSettings.ALL, ApprovalSettings.ALL)
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Topic input() {
        return Topic.TRIAGE_DECISIONS;
    }

    @Override
    public Topic output() {
        return Topic.PLANS;
    }

    @Override
    public Worker start(StageContext context) {
        Settings settings = context.settings();
        if (settings.get(ModelSettings.PROVIDER) == ModelSettings.Provider.NONE) {
            return WorkerLoop.transform(context, this, 1, Planning.byRules(ApprovalSettings.rule(settings)));
        }
        Step step = new Planning(
                ModelAdviser.of(settings, context.workspace().root(), context.scrubber()),
                ApprovalSettings.rule(settings));
        return WorkerLoop.transform(context, this, settings.get(ModelSettings.CONCURRENCY), step);
    }

    @Override
    public Step offline(Settings settings, Path scratch) {
        return Planning.byRules(ApprovalSettings.rule(settings));
    }
}
