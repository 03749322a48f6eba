package dev.bugline.planning.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.platform.domain.BuglineException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AgentFilesTest {
    private static final String AGENT = "bugline-planner";

    @TempDir
    Path repository;

    @ParameterizedTest
    @ValueSource(
            strings = {"skills: style, rollout", "skills: [style, rollout]", "skills:\r\n  - style\r\n  - rollout"})
    void shouldFindATeamsAgentByNameAndPreloadItsSkills(String skills) throws IOException {
        write("agents/team/ours.md", "\uFEFF---\r\nname: bugline-planner\r\n" + skills + "\r\n---\r\nPlan small.\r\n");
        write("agents/other.md", "---\nname: other\ndescription: not: yaml: at all\n---\nOther.");
        write("skills/style/SKILL.md", "---\nname: style\n---\nName the flag.");
        write("skills/rollout/SKILL.md", "Canary first.");

        assertThat(instructions())
                .isEqualTo("Plan small.\n\n# Skill: style\n\nName the flag.\n\n# Skill: rollout\n\nCanary first.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "skills: absent|the skill absent has no file",
                "skills: ../agents|is not the name of a folder",
                "skills: deploy|cannot be preloaded",
                "description: a: b|bugline-planner.md:2: the front matter is not valid YAML"
            })
    void shouldNameWhatIsWrongWithAnAgent(String field, String message) throws IOException {
        write("agents/bugline-planner.md", "---\n" + field + "\n---\nPlan.");
        write("skills/deploy/SKILL.md", "---\ndisable-model-invocation: true\n---\nDeploy.");

        assertThatThrownBy(this::instructions)
                .isInstanceOf(BuglineException.class)
                .hasMessageContaining(message);
    }

    @Test
    void shouldFollowNoLinkOutOfTheRepository(@TempDir Path elsewhere) throws IOException {
        write("agents/bugline-planner.md", "---\nskills: style\n---\nPlan.");
        Files.writeString(elsewhere.resolve("SKILL.md"), "private");
        Files.createSymbolicLink(
                Files.createDirectories(repository.resolve(".claude/skills")).resolve("style"), elsewhere);

        assertThatThrownBy(this::instructions).hasMessageContaining("is not followed");
    }

    private String instructions() {
        return new AgentFiles(repository.resolve(".claude"), repository).instructions(AGENT);
    }

    private void write(String name, String text) throws IOException {
        Path file = repository.resolve(".claude").resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
