package dev.bugline.intake;

import static dev.bugline.intake.Reading.accepted;
import static dev.bugline.intake.Reading.items;
import static dev.bugline.intake.Reading.outcomes;
import static dev.bugline.intake.Reading.report;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Priority;
import dev.bugline.events.RawReport;
import dev.bugline.events.Report;
import dev.bugline.intake.domain.Item;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
    @Test
    void shouldNameABadLineAndReadTheOthers() {
        String lines =
                "{\"title\": \"Cut\n{\"title\":\"One\"}\n\n{\"id\":7}\n{\"title\":{}}\n42\n{\"title\":\"Two\",\"body\":null}";

        assertThat(outcomes(items("bugs.jsonl", lines)))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("bugs.jsonl:1 refused: is not valid JSON"),
                        second -> assertThat(second).isEqualTo("bugs.jsonl:2 One"),
                        third -> assertThat(third)
                                .isEqualTo("bugs.jsonl:4 refused: has neither a \"title\" nor a \"body\""),
                        fourth ->
                                assertThat(fourth).isEqualTo("bugs.jsonl:5 refused: has a \"title\" that is not text"),
                        fifth -> assertThat(fifth).startsWith("bugs.jsonl:6 refused: is not a JSON object"),
                        sixth -> assertThat(sixth).isEqualTo("bugs.jsonl:7 Two"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{\"title\":\"One\"},{\"title\":\"Two\"}]",
                "// export\n[\n  {\"Title\": \"One\",},\n  {\"title\": \"Two\"},\n]",
                "{\n \"title\": \"One\"\n}\n{\n \"title\": \"Two\"\n}",
                "{\"reports\": [{\"title\":\"One\"},{\"summary\":\"Two\"}]}"
            })
    void shouldReadABatchInAnyLayout(String body) {
        List<Item> items = items(Format.REPORTS, body);

        assertThat(Reading.reports(items)).extracting(Report::getTitle).containsExactly("One", "Two");
        assertThat(items).extracting(Item::source).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void shouldGiveARowAndARawReportTheSameReport() {
        Item.Accepted row = accepted(items(Format.REPORTS, """
                {"id":"A-1","title":"Stale","body":"a\\r\\nb","created":"2026-03-09T12:15:00+02:00","severity":"sev2",
                 "labels":["cart"],"repository":"shop","duplicate_of":["A-0"]}"""));
        RawReport raw = RawReport.newBuilder()
                .setId("A-1")
                .setTitle("Stale")
                .setBody("a\nb")
                .setCreated("2026-03-09T10:15:00Z")
                .setSeverity("sev2")
                .setLabels(List.of("cart"))
                .setRepository("shop")
                .build();

        assertThat(Reading.INTAKE.read("request", raw)).isEqualTo(row);
        assertThat(row.report().getPriority()).isEqualTo(Priority.HIGH);
        assertThat(row.repository()).isEqualTo("shop");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bugs, March\n\nID,Title,Description,Severity,Steps\n7,Stale,\"a, b\",High,Open it\n,,,,\nTotal,,,,\n",
                "sep=;\nSTEPS;SEVERITY;DESCRIPTION;TITLE;ID;\nOpen it;High;a, b;Stale;7;\n",
                "id \t title \t description \t severity \t steps\n7\tStale\ta, b\thigh\tOpen it\n",
                "```csv\nID, Title, Description, Severity, Steps\n7, Stale, \"a, b\", High, Open it\n```"
            })
    void shouldReadATableHoweverASpreadsheetSavedIt(String table) {
        Report plain = report("a.csv", "ID,Title,Description,Severity,Steps\n7,Stale,\"a, b\",High,Open it\n");

        assertThat(Reading.reports(items("b.csv", table))).containsExactly(plain);
        assertThat(Reading.rendered(plain)).contains("a, b", "Open it");
    }

    @Test
    void shouldLoseOnlyTheRowWithABrokenQuoteOrACellTooMany() {
        String table =
                "Title,Description,Status\nOne,\"open,New\nTwo,\"fine\",New\n\"Save\" fails,x,New\nFour,a,b,New\nFive,x,Done\n";

        assertThat(outcomes(items("a.csv", table)))
                .satisfiesExactly(
                        one -> assertThat(one).startsWith("a.csv:2 refused: has a quote that is not closed"),
                        two -> assertThat(two).isEqualTo("a.csv:3 Two"),
                        three -> assertThat(three).startsWith("a.csv:4 ").endsWith("fails"),
                        four -> assertThat(four).startsWith("a.csv:5 refused: has 4 cells under a header of 3"),
                        five -> assertThat(five).isEqualTo("a.csv:6 skipped: is closed: its status is Done"));
    }

    @Test
    void shouldReadASpanishJiraExport() {
        Report report = report(
                "a.csv",
                "Resumen;Clave de incidencia;Tipo de Incidencia;Prioridad;Estado;Creada\nExportar;T-4;Historia;Baja;Abierta;03/ene/26 3:50 p. m.");

        assertThat(List.of(report.getSourceId(), report.getKind(), report.getPriority(), report.getStatedAt()))
                .hasToString("[T-4, TASK, LOW, 2026-01-03T15:50:00Z]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-19 10:15               | 2026-03-19T10:15:00Z
            2026-03-19T15:45:00.5+0530     | 2026-03-19T10:15:00.500Z
            Thu, 19 Mar 2026 05:15:00 EST  | 2026-03-19T10:15:00Z
            March 19th, 2026 at 12:15 AM   | 2026-03-19T00:15:00Z
            19/03/2026                     | 2026-03-19T00:00:00Z
            3/19/26 10:15                  | 2026-03-19T10:15:00Z
            01.02.2026                     | 2026-02-01T00:00:00Z
            1773915300                     | 2026-03-19T10:15:00Z
            1773915300000                  | 2026-03-19T10:15:00Z
            46100.5                        | 2026-03-19T12:00:00Z
            """)
    void shouldReadADateInAnySpelling(String written, Instant time) {
        assertThat(report("a.json", "{\"title\":\"Stale\",\"created\":\"" + written + "\"}")
                        .getStatedAt())
                .isEqualTo(time);
    }

    @Test
    void shouldNotGuessAnAmbiguousDateUnlessASettingSettlesIt() {
        RawReport raw = RawReport.newBuilder()
                .setTitle("Stale")
                .setCreated("01/02/2024")
                .build();
        Item.Accepted open = (Item.Accepted) Reading.INTAKE.read("raw", raw);
        Item.Accepted settled = (Item.Accepted)
                Reading.intake(Map.of("intake.date-order", "dmy")).read("raw", raw);

        assertThat(open.report().getStatedAt()).isNull();
        assertThat(open.warnings()).singleElement().asString().contains("01/02/2024", "intake.date-order");
        assertThat(settled.report().getStatedAt()).isEqualTo("2024-02-01T00:00:00Z");
    }
}
