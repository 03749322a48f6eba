package dev.bugline.cli.audit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.cli.runtime.Waiter;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Envelope;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Words;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows what the stages could not process. */
@Command(
        name = "dead-letters",
        description = "List the records that a stage could not process, oldest first, with the reason.")
public final class DeadLettersCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one line of JSON for each, with the record's scrubbed text.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        Terminal terminal = environment.terminal();
        try (Pipeline pipeline = Pipeline.look(environment)) {
            List<DeadLettered> letters = pipeline.currentReadModel().deadLetters();
            for (DeadLettered letter : letters) {
                Envelope envelope = letter.getEnvelope();
                if (json) {
                    terminal.out()
                            .println(JsonNodeFactory.instance
                                    .objectNode()
                                    .put("id", envelope.getId())
                                    .put("at", envelope.getAt().toString())
                                    .put("stage", letter.getStage())
                                    .put("source", letter.getSource())
                                    .put("reason", letter.getReason())
                                    .put("content", letter.getContent()));
                } else {
                    terminal.print("%s  %s  %s  %s: %s"
                            .formatted(
                                    Ids.brief(envelope.getId()),
                                    envelope.getAt().truncatedTo(ChronoUnit.SECONDS),
                                    letter.getStage(),
                                    letter.getSource(),
                                    letter.getReason()));
                }
            }
            terminal.note(
                    letters.isEmpty()
                            ? "There are no dead letters."
                            : Words.count(letters.size(), "dead letter") + ".");
        }
        return ExitStatus.DONE;
    }

    @Command(
            name = "redrive",
            description = "Send dead letters' records through their stage again, once the cause is mended.")
    int redrive(
            @Parameters(paramLabel = "ID", description = "An id from the list.") @Nullable List<String> ids,
            @Option(names = "--all", description = "Every dead letter.") boolean all,
            @Mixin SettingsOptions given) {
        if (all == (ids != null)) {
            throw new BuglineException("Name the dead letters to redrive, or give --all.");
        }
        Environment environment = given.load();
        Terminal terminal = environment.terminal();
        try (Pipeline pipeline = Pipeline.work(environment)) {
            List<DeadLettered> letters = pipeline.currentReadModel().deadLetters();
            List<DeadLettered> chosen = ids == null
                    ? letters
                    : ids.stream().map(id -> named(letters, id)).distinct().toList();
            Waiter waiter = new Waiter(pipeline, null);
            waiter.awaitFirstSync();
            boolean failed = false;
            for (DeadLettered letter : chosen) {
                Optional<String> obstacle = Redrive.send(pipeline, letter);
                terminal.print(Ids.brief(letter.getEnvelope().getId())
                        + obstacle.map(why -> " stays: " + why)
                                .orElse(" was sent to " + letter.getStage() + " again."));
                failed |= obstacle.isPresent();
            }
            boolean ended = waiter.awaitStages() && waiter.awaitRest();
            for (DeadLettered letter : pipeline.currentReadModel().deadLetters()) {
                if (!letters.contains(letter)) {
                    terminal.print(letter.getStage() + " failed again: " + letter.getReason());
                    failed = true;
                }
            }
            return failed ? ExitStatus.REJECTED : ended ? ExitStatus.DONE : ExitStatus.PENDING;
        }
    }

    private static DeadLettered named(List<DeadLettered> letters, String id) {
        List<DeadLettered> found = letters.stream()
                .filter(letter -> letter.getEnvelope().getId().startsWith(id))
                .toList();
        if (found.size() != 1) {
            throw new BuglineException("'%s' names %s.".formatted(id, Words.count(found.size(), "dead letter")));
        }
        return found.get(0);
    }
}
