package dev.bugline.cli.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.jira.domain.Names;
import dev.bugline.platform.domain.BuglineException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the project to file to: the one that was named, or the one whose name is the folder's. */
record ProjectChoice(List<JsonNode> projects, Terminal terminal, boolean asks) {
    private static final int MOST_SHOWN = 20;

    /** By its key or its name. */
    JsonNode named(String name) {
        return Names.find(projects, List.of(name))
                .orElseThrow(() -> new BuglineException(
                        "This account can file to no project %s. It has:\n%s".formatted(name, listed(projects))));
    }

    JsonNode forFolder(String folder, boolean takesGuess) {
        if (projects.isEmpty()) {
            throw new BuglineException("This account can file to no project. Ask a Jira administrator for access.");
        }
        List<JsonNode> alike = alike(folder);
        List<JsonNode> offered = alike.isEmpty() ? projects : alike;
        if (offered.size() == 1 && (asks || takesGuess)) {
            return offered.get(0);
        }
        if (!asks) {
            throw new BuglineException("Choose a project with --project. This account has:\n" + listed(offered));
        }
        return ask(offered);
    }

    /** Until the answer names one project. Any other answer is searched for. */
    JsonNode ask(List<JsonNode> first) {
        List<JsonNode> offered = first;
        while (true) {
            terminal.note(listed(offered));
            String answer = terminal.ask("Project key, or a word to search for:");
            if (answer.isEmpty()) {
                throw new BuglineException("No project was chosen, and nothing was changed.");
            }
            Optional<JsonNode> project = Names.find(projects, List.of(answer));
            if (project.isPresent()) {
                return project.get();
            }
            offered = alike(answer);
        }
    }

    static String describe(JsonNode project) {
        return "%s (%s)"
                .formatted(project.path("key").asText(), project.path("name").asText());
    }

    private List<JsonNode> alike(String text) {
        String wanted = letters(text);
        return projects.stream()
                .filter(project -> {
                    String name = letters(project.path("name").asText());
                    return letters(project.path("key").asText()).equals(wanted)
                            || (!wanted.isEmpty()
                                    && !name.isEmpty()
                                    && (name.contains(wanted) || wanted.contains(name)));
                })
                .toList();
    }

    private static String letters(String text) {
        return CharMatcher.forPredicate(Character::isLetterOrDigit)
                .retainFrom(text)
                .toLowerCase(Locale.ROOT);
    }

    private static String listed(List<JsonNode> some) {
        String rest = some.size() > MOST_SHOWN ? "\n  and %s more".formatted(some.size() - MOST_SHOWN) : "";
        return some.isEmpty()
                ? "  none"
                : some.stream()
                                .limit(MOST_SHOWN)
                                .map(project -> "  " + describe(project))
                                .collect(Collectors.joining("\n"))
                        + rest;
    }
}
