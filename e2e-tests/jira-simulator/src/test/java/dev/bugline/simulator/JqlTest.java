package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JqlTest extends SimulatorTestBase {
    @BeforeEach
    void addIssues() {
        Person person = jira.person();
        person.add("Checkout crashes", "marker bugline-3f9c in the footer");
        person.add("Slow search", "says \"no\" [sometimes]");
        person.add("Login crashed", "");
        person.add("DO", "Elsewhere", "");
        person.label("BUG-1", "web", "say\"so");
        person.label("BUG-2", "api");
        person.resolve("BUG-2", "Won't Do");
        person.resolve("BUG-3", "Done", Instant.parse("2026-02-01T00:00:00Z"));
        person.comment("BUG-3", "seen in staging");
        person.backdate("BUG-1", Instant.parse("2026-01-15T20:00:30Z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            project = "DO"; DO-1
            project in (bug, 'DO') order by id desc; DO-1 BUG-3 BUG-2 BUG-1
            project != BUG; DO-1
            key > BUG-1 ORDER BY key; BUG-2 BUG-3
            issuekey in (BUG-3, bug-1, BUG-99) ORDER BY key; BUG-1 BUG-3
            id >= 10003 ORDER BY id; BUG-3 DO-1
            labels = "say\\"so"; BUG-1
            labels != web; BUG-2
            NOT labels = web; BUG-2
            project = BUG AND labels is EMPTY; BUG-3
            resolution != "Won't Do"; BUG-3
            project = BUG and (resolution is empty or resolution != "Won't Do") order by status ASC, resolutiondate DESC; BUG-1 BUG-3
            project = BUG AND resolution = Unresolved; BUG-1
            labels = api OR labels = web AND status = Done; BUG-2
            NOT (statusCategory = Done OR project = "DO"); BUG-1
            summary ~ crashes; BUG-1
            summary ~ "crash*" ORDER BY key; BUG-1 BUG-3
            summary ~ "slow OR login" ORDER BY key; BUG-2 BUG-3
            description !~ footer; BUG-2
            description ~ "\\"bugline-3f9c\\""; BUG-1
            description ~ "\\"footer marker\\""; ``
            description ~ "\\\\[sometimes\\\\]"; BUG-2
            text ~ staging; BUG-3
            created >= "2026-01-15 12:00" AND created < "2026/01/15 12:01"; BUG-1
            created <= "2026-01-15 12:00"; ``
            updated = 1768507230000; BUG-1
            updated < -5m; BUG-1
            project = BUG AND updated >= "-1w 2d" ORDER BY key DESC; BUG-3 BUG-2
            resolved < "2026-02-02"; BUG-3
            """)
    void shouldFind(String jql, String keys) {
        Client.Answer answer = client.search(jql);

        assertThat(answer.status()).as(answer.body()).isEqualTo(200);
        assertThat(String.join(" ", answer.keys())).isEqualTo(keys);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            project = DO; reserved JQL word
            order by key; Unbounded
            project = BUG AND; before the end
            project = BUG labels = x; 'OR' or 'AND'
            labels = ALERT{x}; reserved JQL character
            labels = "open; not been completed
            key in (); but got ')'
            summary ~ "\\[x"; illegal JQL escape
            summary ~ "[x"; Unable to parse
            summary = x; not supported
            colour = red; does not exist
            updated > "2026-01-15 12:00:30"; is invalid
            updated > "2026-01-15T12:00"; is invalid
            project = BUG ORDER BY labels; Not able to sort
            """)
    void shouldRefuse(String jql, String reason) {
        Client.Answer answer = client.search(jql);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.at("/errorMessages/0")).contains(reason);
    }
}
