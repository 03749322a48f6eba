package dev.bugline.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PagingTest extends SimulatorTestBase {
    private static final String ALL = "project = BUG ORDER BY key";

    private List<String> addIssues(int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> jira.person().add("Issue " + number, "").key())
                .toList();
    }

    private List<List<String>> pages(String jql, int size) {
        List<List<String>> pages = new ArrayList<>();
        String token = "";
        do {
            Client.Answer page = client.search(
                    jql, "&fields=key&maxResults=" + size + (token.isEmpty() ? "" : "&nextPageToken=" + token));
            pages.add(page.keys());
            token = page.at("/nextPageToken");
            assertThat(page.json().path("isLast").asBoolean()).isEqualTo(token.isEmpty());
        } while (!token.isEmpty());
        return pages;
    }

    @Test
    void shouldGiveOnlyIdsAndNoTotalOnCloud() {
        addIssues(1);

        assertThat(client.search(ALL, "").body()).isEqualTo("{\"issues\":[{\"id\":\"10001\"}],\"isLast\":true}");
        assertThat(client.post("search/approximate-count", "{'jql':'" + ALL + "'}")
                        .at("/count"))
                .isEqualTo("1");
        assertThat(client.get("/rest/api/2/search?jql=project=BUG").status()).isEqualTo(410);
    }

    @Test
    void shouldRefuseWhatCloudsSearchRefuses() {
        addIssues(3);
        String token = client.search(ALL, "&maxResults=1").at("/nextPageToken");

        assertThat(client.post("search/jql", "{'jql':'" + ALL + "','nextPageToken':'" + token + "'}")
                        .json()
                        .path("issues"))
                .hasSize(2);
        assertThat(client.post("search/jql", "{'jql':'" + ALL + "','startAt':0}")
                        .status())
                .isEqualTo(400);
        assertThat(client.post("search/jql", "{'jql':'" + ALL + "','nextPageToken':null}")
                        .status())
                .isEqualTo(400);
        assertThat(client.search("project = BUG", "&nextPageToken=" + token).status())
                .isEqualTo(400);
        assertThat(client.search(ALL, "&properties=1,2,3,4,5,6").status()).isEqualTo(400);
        jira.advanceClock(Duration.ofDays(8));
        assertThat(client.search(ALL, "&nextPageToken=" + token).status()).isEqualTo(400);
    }

    @ParameterizedTest
    @CsvSource({"SHORT_PAGES, 2 2 2 2 2", "EMPTY_PAGES, 4 0 4 0 2", "REPEATED_TOKENS, 4 4 4 2", "SHIFTING_ROWS, 4 4 4"})
    void shouldLoseNoRowToAnOddity(PagingOddity oddity, String sizes) {
        List<String> keys = addIssues(10);
        jira.faults().paging(oddity);

        List<List<String>> pages = pages(ALL, 4);

        assertThat(pages.stream().map(page -> String.valueOf(page.size())).collect(Collectors.joining(" ")))
                .isEqualTo(sizes);
        assertThat(pages.stream().flatMap(List::stream).distinct()).containsExactlyElementsOf(keys);
    }

    @Test
    void shouldPageALargeProjectAsSortingAllOfItWould() {
        jira.contract().switchOff();
        Random random = new Random(3);
        Instant start = Instant.parse("2026-01-01T00:00:00Z");
        addIssues(5_000).forEach(key -> jira.person().backdate(key, start.plusSeconds(random.nextInt(300))));
        Instant from = start.plusSeconds(60);
        Comparator<Issue> byKey = Comparator.comparingLong(Issue::id);
        Map<String, Comparator<Issue>> orders = Map.of(
                "updated ASC, key DESC", Comparator.comparing(Issue::updated).thenComparing(byKey.reversed()),
                "created DESC, key ASC",
                        Comparator.comparing(Issue::created).reversed().thenComparing(byKey),
                "key DESC", byKey.reversed(),
                "summary", Comparator.comparing(Issue::summary));

        orders.forEach((order, comparator) -> assertThat(
                        pages("project = BUG AND updated > " + from.toEpochMilli() + " ORDER BY " + order, 700).stream()
                                .flatMap(List::stream)
                                .toList())
                .isEqualTo(jira.issues().stream()
                        .filter(issue -> issue.updated().isAfter(from))
                        .sorted(comparator)
                        .map(Issue::key)
                        .toList()));
    }

    @Test
    void shouldPageByOffsetWithinTheWindowOnDataCenter() {
        play(Edition.DATA_CENTER);
        client.createAll(List.of("one", "two", "three"));
        jira.limits().resultWindow(4);

        Client.Answer page = client.search(ALL, "&startAt=1&maxResults=1&properties=marker");

        assertThat(page.keys()).containsExactly("BUG-2");
        assertThat(page.at("/total")).isEqualTo("3");
        assertThat(page.at("/issues/0/fields/summary")).isEqualTo("two");
        assertThat(page.body()).doesNotContain("marker");
        assertThat(client.search(ALL, "&startAt=3&maxResults=2").status()).isEqualTo(500);
    }

    @ParameterizedTest
    @CsvSource({
        "project = BUG, 2999",
        "project = BUG AND id > 10100, 2899",
        "project = BUG AND key <= BUG-2500, 2500",
        "project = BUG AND id >= 10100 AND summary ~ issue, 2900"
    })
    void shouldCountALargeProjectOnDataCenterAsItChanges(String jql, int total) {
        play(Edition.DATA_CENTER);
        addIssues(3_000);
        jira.person().add("OPS", "Issue elsewhere", "");
        jira.person().hide("BUG-3000");

        assertThat(client.search(jql).json().path("total").asInt()).isEqualTo(total);
        jira.person().delete("BUG-200");
        assertThat(client.search(jql).json().path("total").asInt()).isEqualTo(total - 1);
    }

    @Test
    void shouldFailOnAnUnknownKeyOnDataCenterUnlessValidationIsOff() {
        play(Edition.DATA_CENTER);
        addIssues(1);

        assertThat(client.search("key in (BUG-1, BUG-2)").at("/errorMessages/0"))
                .contains("BUG-2");
        assertThat(client.post("search", "{'jql':'key in (BUG-1, BUG-2)','validateQuery':false}")
                        .keys())
                .containsExactly("BUG-1");
    }
}
