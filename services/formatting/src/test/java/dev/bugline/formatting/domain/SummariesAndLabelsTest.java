package dev.bugline.formatting.domain;

import static dev.bugline.formatting.domain.Given.report;
import static dev.bugline.formatting.domain.Given.section;
import static dev.bugline.formatting.domain.Given.ticket;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SummariesAndLabelsTest {
    @Test
    void shouldNameTheComponentOfADiagnosedBugOnce() {
        Report.Builder report = report("Renewing shortens a loan")
                .setComponents(List.of("Renewal endpoint (POST /renew)"))
                .setRemedies(List.of(Remedy.newBuilder().setChange("Extend it").build()));

        assertThat(ticket(report).getSummary()).isEqualTo("Fix Renewal endpoint: Renewing shortens a loan");
        assertThat(ticket(report.setTitle("The renewal endpoint fails")).getSummary())
                .isEqualTo("The renewal endpoint fails");
    }

    @Test
    void shouldAddSubstanceToAVagueTitle() {
        Section text = section(SectionKind.SUMMARY, null, "Saving a draft empties it\nevery time");

        assertThat(ticket(report("Bug report", text)).getSummary()).isEqualTo("Bug report: Saving a draft empties it");
        assertThat(ticket(report(" ")).getSummary()).isEqualTo("Report from bug.md");
    }

    @Test
    void shouldShortenToTheFirstSentenceAndKeepTheWholeTitleInTheDescription() {
        String first = "The nightly import stops at a route without a price";
        String title = first + ". Later routes keep the fares of the day before, e.g. Dover";

        Ticket ticket = ticket(report(title));

        assertThat(ticket.getSummary()).isEqualTo(first);
        assertThat(ticket.getDescription()).startsWith("**Reported as:** " + title);
    }

    @Test
    void shouldKeepAsManySentencesAsFitAndNeverCutInsideAQuotation() {
        String two = "The shop's front page is broken in the dark theme. Nobody can log in";
        String quoted =
                "\"We are unable to load this content at this time. Please refresh the page or try later\" on the film page";

        assertThat(Summaries.fit(two + ". The basket is empty after every reload"))
                .isEqualTo(two);
        assertThat(Summaries.fit(quoted)).isEqualTo(quoted);
    }

    @Test
    void shouldDropPackageNamesRatherThanWords() {
        assertThat(
                        Summaries.fit(
                                "java.lang.NullPointerException in org.example.ferry.csv.FareParser when the off-season price is blank"))
                .isEqualTo("NullPointerException in FareParser when the off-season price is blank");
        assertThat(Summaries.fit("word ".repeat(30)))
                .isEqualTo("word ".repeat(30).strip());
    }

    @Test
    void shouldCutAtJirasLimitBetweenCharacters() {
        assertThat(Summaries.fit("word\n".repeat(80)))
                .hasSize(255)
                .endsWith("word…")
                .doesNotContain("\n");
        assertThat(Summaries.fit("a" + "😀".repeat(200))).hasSize(254).endsWith("😀…");
    }

    @Test
    void shouldLabelByTypePriorityComponentAndSender() {
        Report.Builder report = report("Error count is wrong")
                .setPriority(Priority.HIGH)
                .setComponents(List.of("Facturación Web (v2)", "🙂"))
                .setLabels(List.of("Night Mode", "area/ui", "Team: Maps", "night-mode", "?!", "x".repeat(300)));

        assertThat(Labels.of(report.build()))
                .containsExactly(
                        "type:bugfix",
                        "priority:high",
                        "component:facturacion-web",
                        "night-mode",
                        "area-ui",
                        "team:maps",
                        "x".repeat(255));
    }

    @ParameterizedTest
    @CsvSource({
        "SQL injection in search, BUG, type:security",
        "Memory leak in the importer, BUG, type:performance",
        "Security group names are cut off, BUG, type:bugfix",
        "Show the error count, TASK, type:enhancement"
    })
    void shouldTellTheTypeFromTheTitle(String title, Kind kind, String label) {
        assertThat(Labels.of(report(title).setKind(kind).build())).containsExactly(label);
    }
}
