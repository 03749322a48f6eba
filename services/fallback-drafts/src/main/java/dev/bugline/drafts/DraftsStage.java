package dev.bugline.drafts;

import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Drafts;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.Worker;
import dev.bugline.platform.stage.WorkerLoop;
import java.nio.file.Path;
import java.util.List;

/** The fallback consumer. It needs neither Jira nor the publisher alive. */
public final class DraftsStage implements Stage {
    private static final String DEFAULT_FOLDER = ".claude/reports/jira-drafts";

    public static final Setting<Path> FOLDER = Setting.of(
            "drafts",
            Path.class,
            "The folder for drafts. By default `" + DEFAULT_FOLDER + "` in the current repository.");

    /** Refuses a default folder that the repository has turned into a link to somewhere else. */
    public static Path folder(Workspace workspace, Settings settings) {
        return settings.find(FOLDER).map(Path::toAbsolutePath).orElseGet(() -> {
            Path folder = workspace.root().resolve(DEFAULT_FOLDER);
            if (!Workspace.real(folder).startsWith(workspace.root())) {
                throw new BuglineException("%s leads out of the repository, to %s. Set %s if drafts belong there."
                        .formatted(folder, Workspace.real(folder), FOLDER.variable()));
            }
            return folder;
        });
    }

    @Override
    public String name() {
        return "fallback-drafts";
    }

    @Override
    public String rulesVersion() {
        return "1";
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(FOLDER);
    }

    @Override
    public Worker start(StageContext context) {
        Path folder = folder(context.workspace(), context.settings());
        return WorkerLoop.reconcile(context, Drafts::outOfStep, () -> new DraftKeeper(context, folder));
    }
}
