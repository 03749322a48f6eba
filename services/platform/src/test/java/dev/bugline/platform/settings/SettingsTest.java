package dev.bugline.platform.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.platform.domain.BuglineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final List<Setting<?>> DECLARED = Stream.of(
                    JiraTarget.ALL, KafkaSettings.ALL, List.<Setting<?>>of(Workspace.DATA))
            .flatMap(List::stream)
            .toList();

    @TempDir
    Path root;

    Path repository;
    Map<String, String> variables = new HashMap<>();

    @BeforeEach
    void createRepository() throws IOException {
        repository = Files.createDirectories(root.resolve("shop/.git")).getParent();
        variables.put("XDG_CONFIG_HOME", root.resolve("config").toString());
        variables.put("XDG_STATE_HOME", root.resolve("state").toString());
    }

    private Settings load(Map<String, String> flags, Path named) {
        return Workspace.around(repository, variables)
                .settings(DECLARED, flags, Optional.ofNullable(named), Optional.empty());
    }

    private Settings load() {
        return load(Map.of(), null);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    @Test
    void shouldLetFlagsBeatVariablesAndVariablesBeatFiles() throws IOException {
        write(root.resolve("config/bugline/bugline.yaml"), "jira:\n  project: GENERAL\n  settle: 30s\n");
        assertThat(load().get(JiraTarget.PROJECT)).isEqualTo("GENERAL");

        write(repository.resolve(".claude/jira-project.json"), "{\"projectKey\": \"PLUGIN\", \"cloudId\": \"x\"}");
        assertThat(load().get(JiraTarget.PROJECT)).isEqualTo("PLUGIN");

        write(repository.resolve("bugline.yaml"), "jira.project: REPO\n");
        variables.put("BUGLINE_JIRA_PROJECT", "");
        assertThat(load().get(JiraTarget.PROJECT)).isEqualTo("REPO");

        variables.put("BUGLINE_JIRA_PROJECT", "VARIABLE");
        assertThat(load().get(JiraTarget.PROJECT)).isEqualTo("VARIABLE");
        assertThat(load(Map.of("jira.project", "FLAG"), null).get(JiraTarget.PROJECT))
                .isEqualTo("FLAG");
        assertThat(load().get(JiraTarget.SETTLE)).isEqualTo(Duration.ofSeconds(30));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"jira: {url: 'https://elsewhere.example'}", "kafka.bootstrap: elsewhere:9092", "data: /etc"})
    void shouldNotLetTheRepositorySetAddressesOrPaths(String line) throws IOException {
        Path named = write(repository.resolve("ci/settings.yaml"), line);
        assertThatThrownBy(() -> load(Map.of(), named)).hasMessageContaining("may not set");

        write(repository.resolve("bugline.yaml"), line);
        assertThatThrownBy(this::load).isInstanceOf(BuglineException.class).hasMessageContaining("may not set");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void shouldReadAFileAsWindowsSavesIt(String charset) throws IOException {
        Files.write(
                repository.resolve("bugline.yaml"), "\uFEFF# ours\r\nJira:\r\n  Project: BUG\r\n".getBytes(charset));

        assertThat(load().get(JiraTarget.PROJECT)).isEqualTo("BUG");
    }

    @Test
    void shouldTakeAMappingFromAVariable() {
        variables.put("BUGLINE_KAFKA_BOOTSTRAP", "one:9093");
        variables.put("BUGLINE_KAFKA_CLIENT", "{security.protocol: SSL, request.timeout.ms: 9000}");

        assertThat(KafkaSettings.clientProperties(load()))
                .isEqualTo(Map.of(
                        "bootstrap.servers", "one:9093", "security.protocol", "SSL", "request.timeout.ms", "9000"));
    }

    @Test
    void shouldNameTheSettingAndTheCauseButNeverASecret() throws IOException {
        assertThatThrownBy(() -> load(Map.of("jira.settle", "soon"), null))
                .hasMessageContainingAll("jira.settle", "duration", "soon");
        assertThatThrownBy(() -> load(Map.of("jira.projekt", "BUG"), null))
                .hasMessageContainingAll("jira.projekt", "jira.project");
        assertThatThrownBy(() -> load(Map.of("jira.url", "https://me:letmein@jira.example"), null))
                .hasMessageContaining("no user or password")
                .hasMessageNotContaining("letmein");

        Path broken = write(root.resolve("mine.yaml"), "schema-registry:\n  password: letmein: [\n");
        assertThatThrownBy(() -> load(Map.of(), broken))
                .hasMessageContaining("mine.yaml:2")
                .hasMessageNotContaining("letmein");
    }

    @Test
    void shouldGiveEachRepositoryOneDataFolderOutsideIt() throws IOException {
        Path below = Files.createDirectories(repository.resolve("src/deep"));
        Path namesake = Files.createDirectories(root.resolve("other/shop/.git")).getParent();
        Path data = Workspace.around(repository, variables).dataFolder(load());

        assertThat(data).startsWithRaw(root.resolve("state"));
        assertThat(Workspace.around(below, variables).dataFolder(load())).isEqualTo(data);
        assertThat(Workspace.around(namesake, variables).dataFolder(load())).isNotEqualTo(data);
    }
}
