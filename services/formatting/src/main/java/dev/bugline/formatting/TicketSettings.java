package dev.bugline.formatting;

import com.google.common.io.CharStreams;
import dev.bugline.formatting.domain.Layout;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** How a team lays out its tickets. */
final class TicketSettings {
    static final Setting<String> TEMPLATE = Setting.of(
                    "ticket.template",
                    String.class,
                    "The text of a Mustache template for descriptions. docs/tickets.md lists its fields.")
            .with(Setting.Trait.SHAREABLE, Setting.Trait.DECISIVE);

    /** Not shareable: a repository could otherwise have any file of the machine copied into its tickets. */
    static final Setting<Path> TEMPLATE_FILE = Setting.of(
                    "ticket.template-file", Path.class, "A file that holds the template. It beats `ticket.template`.")
            .with(Setting.Trait.DECISIVE);

    static final List<Setting<?>> ALL = List.of(TEMPLATE, TEMPLATE_FILE);

    private TicketSettings() {}

    static Layout layout(Settings settings) {
        return settings.find(TEMPLATE_FILE)
                .map(file -> Layout.of(file.toString(), read(file)))
                .or(() -> settings.find(TEMPLATE).map(source -> Layout.of(TEMPLATE.name(), source)))
                .orElseGet(Layout::standard);
    }

    private static String read(Path file) {
        try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
            return CharStreams.toString(reader).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new BuglineException(
                    "%s: the template cannot be read (%s)"
                            .formatted(file, e.getClass().getSimpleName()),
                    e);
        }
    }
}
