package dev.bugline.formatting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.events.TicketFormatted;
import dev.bugline.formatting.domain.Given;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateTest {
    @TempDir
    Path folder;

    @Test
    void shouldUseATeamsTemplateAndLeaveAReportsBracesAlone() {
        String template = "{{report}}\n{{^plan}}\n\nNeeds triage: {{summary}}\n{{/plan}}";

        assertThat(describe(Map.of("ticket.template", template)))
                .isEqualTo("See {{source}} <b>\n\nNeeds triage: Export hangs");
    }

    @Test
    void shouldReadATemplateAsWindowsSavesIt() throws IOException {
        Path file = Files.writeString(folder.resolve("t.mustache"), "\uFEFF# Team\r\n{{summary}}\r\n");

        assertThat(describe(Map.of("ticket.template-file", file.toString()))).isEqualTo("# Team\nExport hangs");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{{#plan}}|missing close tag 'plan', on line 2",
                "{{#plan}}{{^code}}{{reprot}}{{/code}}{{/plan}}|no field 'reprot'*on line 2",
                "{{report.class}}|no field 'report.class'*on line 2",
                "{{> other.mustache}}|cannot include another*on line 2",
                "plain words|places no field"
            })
    void shouldRefuseABadTemplateAtStart(String secondLine, String message) {
        assertThatThrownBy(() -> step(Map.of("ticket.template", "First line\n" + secondLine)))
                .isInstanceOf(BuglineException.class)
                .hasMessageMatching("ticket.template: .*" + message.replace("*", ".*") + ".*");
    }

    private Step step(Map<String, String> values) {
        FormattingStage stage = new FormattingStage();
        return stage.offline(Settings.of(stage.settings(), values), folder);
    }

    private String describe(Map<String, String> values) {
        List<SpecificRecord> events =
                step(values).apply(Given.note("Export hangs", "See {{source}} <b>"), Given.stamper());
        return ((TicketFormatted) events.get(0)).getTicket().getDescription();
    }
}
