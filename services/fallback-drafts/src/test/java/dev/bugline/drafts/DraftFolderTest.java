package dev.bugline.drafts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.drafts.domain.DraftText;
import dev.bugline.events.DraftDiscarded;
import dev.bugline.events.Envelope;
import dev.bugline.events.Filing;
import dev.bugline.events.FilingStarted;
import dev.bugline.events.IssueRef;
import dev.bugline.events.Kind;
import dev.bugline.events.Marker;
import dev.bugline.events.Ticket;
import dev.bugline.events.TicketFiled;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Ids;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.apache.avro.specific.SpecificRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraftFolderTest {
    private static final String PROBLEM = Ids.of("p", "one");
    private static final Instant NOW = Instant.parse("2026-03-09T10:15:00Z");
    private static final Envelope ENVELOPE =
            Stamper.first(new Provenance("test", "1", "d"), NOW, 0, null, null).next();
    private static final SpecificRecord FORMATTED = TicketFormatted.newBuilder()
            .setEnvelope(ENVELOPE)
            .setProblemId(PROBLEM)
            .setScope(Events.DEFAULT_SCOPE)
            .setMarker(new Marker(PROBLEM, null, List.of()))
            .setTicket(Ticket.newBuilder()
                    .setSummary("<img src=x> breaks snake_case")
                    .setKind(Kind.BUG)
                    .setLabels(List.of("type:bugfix"))
                    .setDescription("It breaks.")
                    .build())
            .setDraftOnly(false)
            .build();
    private static final SpecificRecord STARTED = FilingStarted.newBuilder()
            .setEnvelope(ENVELOPE)
            .setProblemId(PROBLEM)
            .setDeadline(NOW)
            .build();
    private static final SpecificRecord FILED = TicketFiled.newBuilder()
            .setEnvelope(ENVELOPE)
            .setProblemId(PROBLEM)
            .setIssue(IssueRef.newBuilder()
                    .setId("10")
                    .setKey("BUG-7")
                    .setUrl("https://jira.example/browse/BUG-7")
                    .build())
            .build();

    @TempDir
    Path folder;

    private static Filing filing(SpecificRecord... events) {
        Filing filing = Filings.empty(PROBLEM);
        for (SpecificRecord event : events) {
            filing = Filings.apply(filing, event);
        }
        return filing;
    }

    @Test
    void shouldWriteWhatAPersonNeedsToPasteIt() {
        Path draft = new DraftFolder(folder).write(filing(FORMATTED), "Jira is down.", NOW);

        assertThat(draft)
                .content()
                .startsWith("# \\<img src=x> breaks snake_case\n")
                .contains("**Type:** Bug", "`type:bugfix`", "Jira is down.", "sends it by itself")
                .doesNotContain("Priority", DraftText.MAY_EXIST)
                .endsWith("It breaks.\n\nBugline marker: " + PROBLEM + "\n");
        assertThat(folder.toFile().list()).containsExactly(draft.getFileName().toString());
    }

    @Test
    void shouldRenewItsOwnTextUnderTheSameNameAfterARestart() {
        Path draft = new DraftFolder(folder).write(filing(FORMATTED), "Jira is down.", NOW);

        Path again =
                new DraftFolder(folder).write(filing(FORMATTED, STARTED), "The token expired.", NOW.plusSeconds(3600));

        assertThat(again)
                .isEqualTo(draft)
                .content()
                .contains("The token expired.", DraftText.MAY_EXIST)
                .doesNotContain("Jira is down.");
    }

    @Test
    void shouldKeepAnEditThroughRenewalAndFiling() throws IOException {
        DraftFolder drafts = new DraftFolder(folder);
        Path draft = drafts.write(filing(FORMATTED), "Jira is down.", NOW);
        String edited = Files.readString(draft).replace("It breaks.", "It breaks on Tuesdays.");
        Files.writeString(draft, edited);

        drafts.write(filing(FORMATTED, STARTED), "The token expired.", NOW);
        drafts.retire(filing(FORMATTED, STARTED, FILED));

        assertThat(draft).doesNotExist();
        assertThat(folder.resolve("filed/BUG-7-" + draft.getFileName()))
                .content()
                .startsWith(edited)
                .contains(DraftText.MAY_EXIST, "browse/BUG-7");
    }

    @Test
    void shouldKeepEveryDiscardedCopy() {
        DraftFolder drafts = new DraftFolder(folder);
        for (int round = 0; round < 2; round++) {
            drafts.write(filing(FORMATTED), "Jira is down.", NOW);
            drafts.retire(filing(FORMATTED, new DraftDiscarded(ENVELOPE, PROBLEM)));
        }

        assertThat(folder.resolve("discarded").toFile().list()).hasSize(2);
    }

    @Test
    void shouldRefuseADefaultFolderThatLinksOutOfTheRepository() throws IOException {
        Path repository =
                Files.createDirectories(folder.resolve("repository/.git")).getParent();
        Files.createSymbolicLink(repository.resolve(".claude"), Files.createDirectory(folder.resolve("elsewhere")));

        assertThatThrownBy(() ->
                        DraftsStage.folder(Workspace.around(repository, Map.of()), Settings.of(List.of(), Map.of())))
                .hasMessageContaining("leads out of the repository");
    }
}
