package dev.bugline.console;

import dev.bugline.audit.ReadModel;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.Stamps;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the API stands on.
 *
 * @param repository the one to analyse when a sender names none
 * @param repositories the names that a sender may give
 * @param currentReadModel waits until the read model has all that is on the log
 */
public record Backend(
        Settings settings,
        Cluster cluster,
        Stamps stamps,
        ConsoleStage console,
        String token,
        @Nullable String repository,
        Set<String> repositories,
        BooleanSupplier jiraConfigured,
        ReadModel readModel,
        Supplier<ReadModel> currentReadModel) {}
