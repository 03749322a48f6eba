package dev.bugline.console;

import static java.util.Objects.requireNonNull;

import dev.bugline.intake.Intake;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.stage.Pulse;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.platform.stage.Worker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The console as a member of the roster, so that it can be seen, paused and stopped like any worker. */
public final class ConsoleStage implements Stage {
    public static final String NAME = "console";

    private volatile @Nullable Pulse pulse;
    private int underWay;

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String rulesVersion() {
        return Intake.RULES_VERSION;
    }

    @Override
    public List<Setting<?>> settings() {
        return ConsoleSettings.ALL;
    }

    @Override
    public Worker start(StageContext context) {
        pulse = context.pulse();
        context.pulse().ready();
        return () -> {};
    }

    /** Runs a submission as work in hand. Returns false, and runs nothing, while the console is paused. */
    public boolean admit(Runnable submission) {
        Pulse own = requireNonNull(pulse);
        count(own, 1);
        try {
            if (own.paused()) {
                return false;
            }
            submission.run();
            return true;
        } finally {
            count(own, -1);
        }
    }

    private synchronized void count(Pulse own, int change) {
        underWay += change;
        own.holds(underWay == 0 ? null : Words.count(underWay, "submission"));
    }
}
