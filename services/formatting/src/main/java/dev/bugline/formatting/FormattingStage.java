package dev.bugline.formatting;

import dev.bugline.formatting.domain.Formatting;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.StreamsWorker;
import dev.bugline.platform.stage.TransformingStage;
import dev.bugline.platform.stage.Worker;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.util.List;

/** Writes the ticket for each plan, and the comments and links for each repeat. It keeps no state. */
public final class FormattingStage implements TransformingStage {
    @Override
    public String name() {
        return "formatting";
    }

    @Override
    public String rulesVersion() {
        return "1";
    }

    @Override
    public List<Setting<?>> settings() {
        return TicketSettings.ALL;
    }

    @Override
    public Topic input() {
        return Topic.PLANS;
    }

    @Override
    public Topic output() {
        return Topic.TICKETS;
    }

    @Override
    public Worker start(StageContext context) {
        Step step = rules(context.settings());
        return StreamsWorker.start(context, this, List.of(), partition -> step);
    }

    @Override
    public Step offline(Settings settings, Path scratch) {
        return rules(settings);
    }

    private static Step rules(Settings settings) {
        return new Formatting(TicketSettings.layout(settings), JiraTarget.configured(settings));
    }
}
