package dev.bugline.duplicates;

import dev.bugline.duplicates.domain.Policy;
import dev.bugline.duplicates.index.SimilarityIndex;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.StreamsWorker;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.platform.stage.Worker;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.util.List;

/** Decides for each report whether it is a new problem, a repeat or a regression, and finds what resembles it. */
public final class DuplicateCheckStage implements TransformingStage {
    @Override
    public String name() {
        return "duplicate-check";
    }

    @Override
    public String rulesVersion() {
        return "1";
    }

    @Override
    public List<Setting<?>> settings() {
        return DuplicateSettings.ALL;
    }

    @Override
    public Topic input() {
        return Topic.TRIAGE_INPUTS;
    }

    @Override
    public Topic output() {
        return Topic.TRIAGE_DECISIONS;
    }

    @Override
    public List<String> stores() {
        return List.of(ChangeloggedStore.NAME);
    }

    @Override
    public Step under(Settings settings, Step offline, Path scratch) {
        ((TriageStep) offline).follow(DuplicateSettings.policy(settings));
        return offline;
    }

    @Override
    public Worker start(StageContext context) {
        Policy policy = DuplicateSettings.policy(context.settings());
        Path indexes = context.folder().resolve("indexes");
        return StreamsWorker.start(
                context,
                this,
                List.of(ChangeloggedStore.builder()),
                task -> new TriageStep(ChangeloggedStore.of(task), indexes, SimilarityIndex.TAIL_ENTRIES, policy));
    }

    @Override
    public Step offline(Settings settings, Path scratch) {
        return new TriageStep(
                new MemoryStore(), scratch, SimilarityIndex.TAIL_ENTRIES, DuplicateSettings.policy(settings));
    }
}
