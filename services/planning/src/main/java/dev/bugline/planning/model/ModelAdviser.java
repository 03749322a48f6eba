package dev.bugline.planning.model;

import dev.bugline.events.Consultation;
import dev.bugline.events.Plan;
import dev.bugline.events.Problem;
import dev.bugline.events.SuggestedPlan;
import dev.bugline.planning.domain.Answers;
import dev.bugline.planning.domain.Brief;
import dev.bugline.planning.domain.Planning;
import dev.bugline.planning.domain.UnusableAnswerException;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** Asks the planner and then the writer. What one of them fails to answer is left to the rules. */
public final class ModelAdviser implements Planning.Adviser {
    private final String name;
    private final Scrubber scrubber;
    private final ModelClient client;
    private final String plannerPrompt;
    private final String writerPrompt;

    private ModelAdviser(Settings settings, AgentFiles agents, Scrubber scrubber) {
        this.name = settings.get(ModelSettings.NAME);
        this.scrubber = scrubber;
        this.client = new ModelClient(settings, scrubber);
        this.plannerPrompt = Role.PLANNER.prompt(scrubber.scrub(agents.instructions(Role.PLANNER.agent())));
        this.writerPrompt = Role.WRITER.prompt(scrubber.scrub(agents.instructions(Role.WRITER.agent())));
    }

    /** Calls nothing yet. Throws a {@link BuglineException} when a setting or an agent's file cannot work. */
    public static Planning.Adviser of(Settings settings, Path repository, Scrubber scrubber) {
        Optional<Path> given = settings.find(ModelSettings.AGENTS);
        if (given.isPresent() && !Files.isDirectory(given.get().resolve("agents"))) {
            throw new BuglineException("model.agents: %s has no folder named agents.".formatted(given.get()));
        }
        AgentFiles agents = new AgentFiles(given.orElse(repository.resolve(".claude")), given.orElse(repository));
        return new ModelAdviser(settings, agents, scrubber);
    }

    @Override
    public Consultation consult(Problem problem, Plan plan) {
        Consultation.Builder consultation =
                Consultation.newBuilder().setModel(name).setAgents(Ids.brief(Ids.of("a", plannerPrompt, writerPrompt)));
        Answers answers = new Answers(problem, plannerPrompt + writerPrompt, scrubber);
        AtomicLong tokens = new AtomicLong();
        try {
            SuggestedPlan suggested = answers.plan(
                    client.ask(plannerPrompt, Brief.forPlanner(problem, plan), Role.PLANNER.format(), tokens));
            consultation.setPlan(suggested);
            consultation.setWording(answers.wording(
                    client.ask(writerPrompt, Brief.forWriter(problem, suggested), Role.WRITER.format(), tokens)));
        } catch (UnusableAnswerException e) {
            consultation.setFailure(e.getMessage());
        }
        return consultation
                .setDropped(answers.dropped())
                .setTokens(tokens.get())
                .build();
    }
}
