package dev.bugline.cli.setup;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.settings.Values;
import dev.bugline.platform.settings.Workspace;
import dev.bugline.platform.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Changes Jira's settings in the user's file for a workspace, and keeps the other values in it. */
final class OwnSettings {
    private static final String GROUP = "jira";

    private OwnSettings() {}

    static void save(Workspace workspace, Map<String, String> values) {
        Path file = workspace.ownFile();
        ObjectNode all = Files.exists(file) && Values.readYaml(file) instanceof ObjectNode read
                ? read
                : JsonNodeFactory.instance.objectNode();
        values.forEach((name, value) -> {
            all.remove(name);
            all.withObjectProperty(GROUP).put(name.substring(GROUP.length() + 1), value);
        });
        try {
            String yaml = YAMLMapper.builder()
                    .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER)
                    .build()
                    .writeValueAsString(all);
            Files.createDirectories(requireNonNull(file.getParent()));
            AtomicFiles.writePrivate(
                    file, "# `bugline init` rewrites this file, and keeps its values but not its comments.\n" + yaml);
        } catch (IOException e) {
            throw new BuglineException("%s cannot be written: %s".formatted(file, Failures.describe(e)), e);
        }
    }
}
