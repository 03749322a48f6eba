package dev.bugline.planning.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CharStreams;
import com.google.common.io.Resources;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.Workspace;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads an agent's instructions, with its skills, from a team's folder or else from Bugline's own. */
final class AgentFiles {
    private static final long LARGEST_BYTES = 200_000;
    private static final Pattern SKILL_NAME = Pattern.compile("\\w[\\w-]*");

    private final Path folder;
    private final Path boundary;

    /** No link is followed out of the boundary, or a repository could have any file of the machine sent to the model. */
    AgentFiles(Path folder, Path boundary) {
        this.folder = folder;
        this.boundary = Workspace.real(boundary);
    }

    String instructions(String name) {
        FrontMatter agent = teams(name).orElseGet(() -> bundled(name));
        if (agent.body().isEmpty()) {
            throw new BuglineException(agent.source() + ": the agent has no instructions below its front matter.");
        }
        StringBuilder instructions = new StringBuilder(agent.body());
        for (String skill : agent.skills()) {
            instructions.append("\n\n# Skill: ").append(skill).append("\n\n").append(skill(skill, agent));
        }
        return instructions.toString();
    }

    private Optional<FrontMatter> teams(String name) {
        Path agents = folder.resolve("agents");
        if (!Files.isDirectory(agents)) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.walk(confined(agents))) {
            List<FrontMatter> found = files.filter(file -> file.toString().endsWith(".md") && Files.isRegularFile(file))
                    .sorted()
                    .flatMap(file -> named(name, file).stream())
                    .toList();
            if (found.size() > 1) {
                throw new BuglineException("%s and %s are both the agent %s."
                        .formatted(found.get(0).source(), found.get(1).source(), name));
            }
            return found.stream().findFirst();
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(agents, e);
        }
    }

    /** An agent goes by its {@code name}, or by its file's. A fault in another agent's file is not Bugline's to raise. */
    private Optional<FrontMatter> named(String name, Path file) {
        if (file.endsWith(name + ".md")) {
            return Optional.of(read(file));
        }
        try {
            return Optional.of(read(file)).filter(agent -> agent.says("name", name));
        } catch (BuglineException e) {
            return Optional.empty();
        }
    }

    private String skill(String name, FrontMatter agent) {
        if (!SKILL_NAME.matcher(name).matches()) {
            throw new BuglineException("%s: '%s' is not the name of a folder in %s."
                    .formatted(agent.source(), name, folder.resolve("skills")));
        }
        Path file = folder.resolve("skills").resolve(name).resolve("SKILL.md");
        if (!Files.isRegularFile(file)) {
            throw new BuglineException("%s: the skill %s has no file %s.".formatted(agent.source(), name, file));
        }
        FrontMatter skill = read(file);
        if (skill.says("disable-model-invocation", "true")) {
            throw new BuglineException("%s: the skill %s sets disable-model-invocation, so it cannot be preloaded."
                    .formatted(agent.source(), name));
        }
        return skill.body();
    }

    private FrontMatter read(Path file) {
        try (Reader reader = new UnicodeReader(Files.newInputStream(confined(file)))) {
            if (Files.size(file) > LARGEST_BYTES) {
                throw new BuglineException("%s: larger than %d bytes.".formatted(file, LARGEST_BYTES));
            }
            return FrontMatter.of(file.toString(), CharStreams.toString(reader));
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private Path confined(Path path) {
        Path real = Workspace.real(path);
        if (!real.startsWith(boundary)) {
            throw new BuglineException("%s: a link that leads out of %s is not followed.".formatted(path, boundary));
        }
        return real;
    }

    private static FrontMatter bundled(String name) {
        try {
            return FrontMatter.of(
                    name, Resources.toString(Resources.getResource(AgentFiles.class, name + ".md"), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BuglineException unreadable(Path path, Exception cause) {
        return new BuglineException(
                "%s: cannot be read (%s)".formatted(path, cause.getClass().getSimpleName()), cause);
    }
}
