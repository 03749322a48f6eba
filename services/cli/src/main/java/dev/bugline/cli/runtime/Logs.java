package dev.bugline.cli.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.bugline.platform.domain.scrub.Scrubber;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.logging.ConsoleHandler;
import java.util.logging.FileHandler;
import java.util.logging.Formatter;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Logs go to rotating files in the data folder, scrubbed, and never among a command's results. */
public final class Logs {
    private static final int FILE_BYTES = 8 * 1024 * 1024;
    private static final int FILES = 3;

    // Held here, since the log manager forgets the level of a logger that nothing refers to.
    private static final Logger ROOT = Logger.getLogger("");
    private static final Logger OURS = Logger.getLogger("dev.bugline");

    private static volatile @Nullable Path folder;

    private Logs() {}

    /** Keeps the handlers through the JVM's own shutdown hook, so that the lines of an orderly stop are written. */
    public static final class LastingManager extends LogManager {
        @Override
        public void reset() {}
    }

    public static void silence() {
        Stream.of(ROOT, OURS)
                .forEach(logger -> Stream.of(logger.getHandlers()).forEach(handler -> {
                    logger.removeHandler(handler);
                    handler.close();
                }));
        ROOT.setLevel(Level.OFF);
    }

    /** A service also writes Bugline's own lines to standard error, where a container's logs are collected. */
    static void start(Path logFolder, Scrubber scrubber, boolean service) throws IOException {
        silence();
        folder = Files.createDirectories(logFolder);
        String pattern = logFolder.toString().replace("%", "%%") + "/bugline-%u.%g.log";
        add(ROOT, new FileHandler(pattern, FILE_BYTES, FILES, true), scrubber);
        if (service) {
            add(OURS, new ConsoleHandler(), scrubber);
        }
        ROOT.setLevel(Level.WARNING);
        OURS.setLevel(Level.INFO);
    }

    /** Where to read more, to end a message with. */
    public static String hint() {
        return folder == null ? "" : " (details are in " + folder + ")";
    }

    private static void add(Logger logger, Handler handler, Scrubber scrubber) throws IOException {
        handler.setEncoding(UTF_8.name());
        handler.setFormatter(new Formatter() {
            @Override
            public String format(LogRecord line) {
                String trace = line.getThrown() == null ? "" : Throwables.getStackTraceAsString(line.getThrown());
                return scrubber.scrub("%s %s %s: %s\n%s"
                        .formatted(
                                line.getInstant().truncatedTo(ChronoUnit.MILLIS),
                                line.getLevel(),
                                line.getLoggerName(),
                                line.getMessage(),
                                trace));
            }
        });
        logger.addHandler(handler);
    }
}
