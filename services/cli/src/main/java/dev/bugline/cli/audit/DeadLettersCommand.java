package dev.bugline.cli.audit;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.Pipeline;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Envelope;
import dev.bugline.platform.domain.Words;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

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
                    terminal.print("%s  %s  %s: %s"
                            .formatted(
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
}
