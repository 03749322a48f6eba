package dev.bugline.jira;

import static dev.bugline.jira.Samples.problem;
import static dev.bugline.jira.Samples.ticket;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Condition;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.Standing;
import dev.bugline.events.TicketFormatted;
import dev.bugline.platform.domain.Footers;
import dev.bugline.simulator.Edition;
import dev.bugline.simulator.PagingOddity;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MirrorTest extends StageTestBase {
    @ParameterizedTest
    @EnumSource
    void shouldMirrorTheWholeProjectBeforeItIsReadyAndThenOnlyChanges(Edition edition) {
        use(edition);
        jira.limits().pageSize(40);
        jira.faults().paging(PagingOddity.values());
        IntStream.range(0, 130)
                .forEach(number -> jira.person().add("By hand " + number, "Fails with password=Zq81kxT4wn"));

        Rig rig = rig().start();
        Instant readyAt = rig.awaitCondition(Condition.READY).getEnvelope().getAt();
        rig.mirrored("BUG-130", issue -> true);
        assertThat(rig.events(IssueMirrored.class)).hasSize(130).allSatisfy(issue -> {
            assertThat(issue.getEnvelope().getAt()).isBeforeOrEqualTo(readyAt);
            assertThat(issue.getDescription()).startsWith("Fails with").doesNotContain("Zq81kxT4wn");
        });

        rig.stop();
        jira.person().comment("BUG-3", "Nothing that duplicate-check reads");
        jira.person().resolve("BUG-7", "Done");
        rig.start().mirrored("BUG-7", issue -> issue.getStanding() == Standing.FIXED);
        assertThat(rig.events(IssueMirrored.class)).hasSize(131);
    }

    @ParameterizedTest
    @EnumSource
    void shouldFollowWhatPeopleDoToTickets(Edition edition) {
        use(edition);
        jira.project("OPS");
        Rig rig = rig().set("jira.sync-interval", "1s")
                .set("jira.resolutions", Map.of("Verworfen", "declined"))
                .start();
        rig.send(Samples.tickets(5)).awaitRest();
        IssueMirrored own = rig.mirrored(rig.key("Failure 1"), issue -> true);
        assertThat(own.getMarker().getProblemId()).isEqualTo(problem("Failure 1"));
        assertThat(own.getDescription()).isEmpty();
        rig.mirrored("BUG-5", issue -> true);

        Instant fixedAt = Instant.parse("2026-03-04T05:06:07Z");
        jira.person().resolve("BUG-1", "Done", fixedAt);
        jira.person().resolve("BUG-2", "Verworfen");
        jira.person().closeAsDuplicate("BUG-3", "BUG-1");
        jira.person().move("BUG-4", "OPS");
        jira.person().delete("BUG-5");

        assertThat(rig.mirrored("BUG-1", issue -> issue.getStanding() == Standing.FIXED)
                        .getResolvedAt())
                .isEqualTo(fixedAt);
        rig.mirrored("BUG-2", issue -> issue.getStanding() == Standing.DECLINED);
        assertThat(rig.mirrored("BUG-3", issue -> issue.getStanding() == Standing.DUPLICATE)
                        .getDuplicateOf())
                .isEqualTo("BUG-1");
        rig.mirrored("BUG-5", issue -> issue.getStanding() == Standing.GONE);
        Rig.soon().until(() -> rig.key("Failure 4").equals("OPS-1"));
        jira.person().resolve("OPS-1", "Won't Do");
        rig.mirrored("OPS-1", issue -> issue.getStanding() == Standing.DECLINED);
    }

    @Test
    void shouldKeepAliasesInTheProperty() {
        Rig rig = rig().start().file(ticket("Aliased"));

        assertThat(rig.mirrored("BUG-1", issue -> true).getMarker())
                .isEqualTo(ticket("Aliased").getMarker());
    }

    @Test
    void shouldLinkTheLaterOfTwoIssuesWithOneMarker() {
        Rig rig = rig().set("jira.sync-interval", "1s").start().file(ticket("Twice"));

        jira.person().add("Pasted", Footers.description(ticket("Twice")));

        assertThat(rig.mirrored("BUG-2", issue -> issue.getDuplicateOf() != null)
                        .getDuplicateOf())
                .isEqualTo("BUG-1");
        assertThat(rig.key("Twice")).isEqualTo("BUG-1");
    }

    @Test
    void shouldRecogniseAPastedDraftThatNobodyIsSending() {
        TicketFormatted draft =
                TicketFormatted.newBuilder(ticket("Trial")).setDraftOnly(true).build();
        jira.person().add("Pasted", Footers.description(draft));

        Rig rig = rig().send(draft).start();

        Rig.soon().until(() -> rig.filing("Trial").getFiled() != null);
        assertThat(rig.filing("Trial").getFiled().getAdopted()).isTrue();
        assertThat(jira.issues()).hasSize(1);
    }
}
