package dev.bugline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.cli.runtime.Stages;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Values;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The table in docs/settings.md is generated from the declarations. */
class SettingsReferenceTest {
    private static final Path PAGE = Path.of(System.getProperty("bugline.root"), "docs/settings.md");
    private static final String HEADER = "| Setting | Takes | Default | Meaning |\n|---|---|---|---|\n";

    @Test
    void shouldListEveryDeclaredSetting() throws IOException {
        String page = Files.readString(PAGE);
        String expected = page.substring(0, page.indexOf(HEADER))
                + HEADER
                + Stages.settings().stream()
                        .sorted(Comparator.comparing(Setting::name))
                        .map(SettingsReferenceTest::row)
                        .collect(Collectors.joining());
        if (Boolean.getBoolean("bugline.regenerate")) {
            Files.writeString(PAGE, expected);
        }

        assertThat(PAGE)
                .content()
                .as("run this test with -Dbugline.regenerate=true")
                .isEqualTo(expected);
    }

    private static String row(Setting<?> setting) {
        return "| `%s`%s | %s | %s | %s |\n"
                .formatted(
                        setting.name(),
                        setting.is(Setting.Trait.SHAREABLE) ? " †" : "",
                        Values.describe(setting.type()),
                        fallback(setting.fallback()),
                        setting.description().replace("|", "\\|"));
    }

    private static String fallback(Object value) {
        if (value == null || List.of().equals(value) || Map.of().equals(value)) {
            return "";
        }
        if (value instanceof Duration duration) {
            return "`" + Values.format(duration) + "`";
        }
        return "`" + (value instanceof Enum<?> constant ? Words.lower(constant) : value) + "`";
    }
}
