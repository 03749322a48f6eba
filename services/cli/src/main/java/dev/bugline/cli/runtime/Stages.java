package dev.bugline.cli.runtime;

import dev.bugline.analysis.AnalysisStage;
import dev.bugline.console.ConsoleSettings;
import dev.bugline.console.ConsoleStage;
import dev.bugline.drafts.DraftsStage;
import dev.bugline.duplicates.DuplicateCheckStage;
import dev.bugline.formatting.FormattingStage;
import dev.bugline.intake.submit.IntakeStage;
import dev.bugline.jira.PublishingStage;
import dev.bugline.planning.PlanningStage;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.schemas.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The wiring: every stage and every setting. */
public final class Stages {
    private Stages() {}

    /** From a received report to a formatted ticket, in order. */
    public static List<TransformingStage> chain() {
        return List.of(new AnalysisStage(), new DuplicateCheckStage(), new PlanningStage(), new FormattingStage());
    }

    /** Analysis reads a repository, so for a replay its result is a recorded input. */
    public static List<TransformingStage> replayable() {
        return chain().stream()
                .filter(stage -> stage.input() != Topic.REPORTS_RECEIVED)
                .toList();
    }

    public static List<Stage> all() {
        List<Stage> stages = new ArrayList<>(chain());
        stages.add(new PublishingStage());
        stages.add(0, new IntakeStage(Stages::repositories));
        stages.add(new DraftsStage());
        return stages;
    }

    /** What a command runs by itself to take its reports to their end. */
    public static List<Stage> forOneCommand(Settings settings) {
        List<Stage> stages = new ArrayList<>(chain());
        if (JiraTarget.configured(settings)) {
            stages.add(new PublishingStage());
        }
        stages.add(new DraftsStage());
        return stages;
    }

    /** Outermost first, which is the order in which they stop. */
    public static List<String> names() {
        return Stream.concat(Stream.of(ConsoleStage.NAME), all().stream().map(Stage::name))
                .toList();
    }

    static Set<String> repositories(Settings settings) {
        return settings.get(AnalysisStage.REPOSITORIES).keySet();
    }

    public static List<Setting<?>> settings() {
        List<Setting<?>> settings = new ArrayList<>(List.of(Workspace.DATA));
        Stream.of(JiraTarget.ALL, KafkaSettings.ALL, ScrubSettings.ALL, ConsoleSettings.ALL)
                .forEach(settings::addAll);
        all().forEach(stage -> settings.addAll(stage.settings()));
        return settings.stream().distinct().toList();
    }
}
