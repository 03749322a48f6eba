package dev.bugline.analysis;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.bugline.analysis.source.RepositoryAddress;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.platform.stage.Worker;
import dev.bugline.platform.stage.WorkerLoop;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Gives each received report its suspect files and checked citations. */
public final class AnalysisStage implements TransformingStage {
    public static final Setting<Map<String, RepositoryAddress>> REPOSITORIES = Setting.of(
                    "repositories",
                    new TypeReference<Map<String, RepositoryAddress>>() {},
                    "The repositories that reports may name. Each has a `path` or a `url` (https, http or file), and"
                            + " may have a `branch`. For a private `url`, `token-variable` names the environment"
                            + " variable that holds an access token.")
            .withDefault(Map.of())
            .mustBe(
                    "names that each have either a path, or an https, http or file url with no password in it",
                    all -> all.values().stream().allMatch(address -> address != null && address.usable()))
            .with(Setting.Trait.SECRET);

    @Override
    public String name() {
        return "codebase-analysis";
    }

    @Override
    public String rulesVersion() {
        return "1";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(REPOSITORIES);
    }

    @Override
    public Topic input() {
        return Topic.REPORTS_RECEIVED;
    }

    @Override
    public Topic output() {
        return Topic.TRIAGE_INPUTS;
    }

    @Override
    public Worker start(StageContext context) {
        Step step = new AnalysisStep(context.settings(), context.scrubber(), context.folder());
        return WorkerLoop.transform(context, this, Runtime.getRuntime().availableProcessors(), step);
    }

    @Override
    public Step offline(Settings settings, Path scratch) {
        return new AnalysisStep(settings, ScrubSettings.scrubber(settings), scratch);
    }
}
