package dev.bugline.platform.stage;

import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import java.nio.file.Path;

/**
 * What a worker is given.
 *
 * @param worker its name, which stays the same when it restarts with the same folder
 * @param folder its own, for state that can be rebuilt; another log gets another folder
 */
public record StageContext(
        String stage,
        String worker,
        Path folder,
        Workspace workspace,
        Settings settings,
        Cluster cluster,
        Roster roster,
        Scrubber scrubber,
        Stamps stamps,
        Pulse pulse) {}
