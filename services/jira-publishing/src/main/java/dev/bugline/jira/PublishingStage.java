package dev.bugline.jira;

import dev.bugline.jira.client.JiraSettings;
import dev.bugline.jira.worker.Publisher;
import dev.bugline.platform.domain.Connector;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.Worker;
import java.util.List;

/** Sends tickets and follow-ups to Jira, and mirrors the project for duplicate-check. */
public final class PublishingStage implements Stage {

    @Override
    public String name() {
        return Connector.STAGE;
    }

    @Override
    public String rulesVersion() {
        return "1";
    }

    @Override
    public List<Setting<?>> settings() {
        return JiraSettings.ALL;
    }

    /** Settings that cannot work block the worker instead of stopping it, so that drafts are written meanwhile. */
    @Override
    public Worker start(StageContext context) {
        if (!JiraTarget.configured(context.settings())) {
            context.pulse().off("No Jira is configured. Run `bugline init` to connect one.");
            return () -> {};
        }
        return Publisher.start(context);
    }
}
