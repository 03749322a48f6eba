package dev.bugline.cli.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Results go to standard output; progress, notes and questions go to standard error. */
public final class Terminal {
    public static final Terminal SYSTEM = new Terminal();

    /** Before sending more than this to Jira, a command asks a person who is there. */
    public static final int SENT_WITHOUT_ASKING = 25;

    /** A report's text must not be able to move the cursor or retitle the window. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n\\t]]");

    private final PrintWriter out = new PrintWriter(System.out, false, UTF_8);
    private final PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    private final BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    private Terminal() {}

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** A line of the result, for people. */
    public void print(String line) {
        out.println(CONTROL.matcher(line).replaceAll("?"));
    }

    public void note(String line) {
        out.flush();
        err.println(CONTROL.matcher(line).replaceAll("?"));
    }

    /** Whether a person sees standard error. Java cannot tell for one stream, so the launcher says. */
    public boolean watched() {
        return Boolean.getBoolean("bugline.terminal.err");
    }

    /** Whether a person can answer questions. */
    public boolean interactive() {
        return watched() && Boolean.getBoolean("bugline.terminal.in");
    }

    /** The answer, or empty text at the end of input. */
    public String ask(String question) {
        out.flush();
        err.print(CONTROL.matcher(question).replaceAll("?") + " ");
        err.flush();
        try {
            return Strings.nullToEmpty(in.readLine()).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Typed without an echo. Empty where the terminal cannot hide it. */
    public Optional<String> askSecret(String question) {
        flush();
        return Optional.ofNullable(System.console())
                .map(console -> console.readPassword("%s ", question))
                .map(String::new)
                .filter(answer -> !answer.isBlank());
    }

    /** No is the default. */
    public boolean confirm(String question) {
        return ask(question + " [y/N]").matches("(?i)y|yes");
    }

    /** A path as short as it can be written from the current folder. */
    public static String shorten(Path path) {
        Path here = Path.of("").toAbsolutePath();
        return path.startsWith(here) && !path.equals(here)
                ? here.relativize(path).toString()
                : path.toString();
    }

    public void flush() {
        out.flush();
        err.flush();
    }
}
