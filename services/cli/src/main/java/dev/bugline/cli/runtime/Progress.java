package dev.bugline.cli.runtime;

import dev.bugline.platform.domain.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on a terminal and a line now and then elsewhere. A short run shows neither. */
public final class Progress implements AutoCloseable {
    private static final Duration BAR_AFTER = Duration.ofSeconds(2);
    private static final Duration LINE_EVERY = Duration.ofSeconds(10);
    private static final int WIDTH = 78;

    private final Terminal terminal;
    private final String noun;
    private final int total;
    private Instant shownAt = Instant.now();
    private @Nullable ProgressBar bar;

    public Progress(Terminal terminal, String noun, int total) {
        this.terminal = terminal;
        this.noun = noun;
        this.total = total;
    }

    public void show(int done) {
        if (bar != null) {
            bar.stepTo(done);
        } else if (terminal.watched() && total > 1 && isOver(BAR_AFTER)) {
            bar = new ProgressBarBuilder()
                    .setTaskName(noun + "s")
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        } else if (isOver(LINE_EVERY)) {
            terminal.note(String.format(Locale.ROOT, "%,d of %s done", done, Words.count(total, noun)));
            shownAt = Instant.now();
        }
    }

    private boolean isOver(Duration interval) {
        return shownAt.plus(interval).isBefore(Instant.now());
    }

    private void draw(String line) {
        terminal.err().print("\r" + line);
        terminal.err().flush();
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            draw(" ".repeat(WIDTH) + "\r");
        }
    }
}
