package dev.bugline.duplicates;

import static dev.bugline.duplicates.Desk.issue;
import static dev.bugline.duplicates.Reports.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.duplicates.domain.similarity.Feature;
import dev.bugline.events.Candidate;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Standing;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CandidatesTest {
    private static final String TITLE = "TableView crashes while scrolling images";
    private static final String BODY = "Scroll a TableView of remote images quickly and the app crashes.";

    @TempDir
    private Path scratch;

    private Desk desk;

    @BeforeEach
    void open() {
        desk = new Desk(scratch);
        desk.opens(text("other", "Login button ignores the Enter key", "The app needs a click."));
    }

    @Test
    void shouldSuggestAClosedIssueInWordsAndNotAnUnrelatedReport() {
        desk.mirror(known(1).setStatus("Done").setStanding(Standing.FIXED));
        List<Candidate> candidates = candidates();

        assertThat(candidates).extracting(Candidate::getId).containsExactly("BUG-1", "other");
        assertThat(candidates.get(0).getStatus()).isEqualTo("Done");
        assertThat(candidates.get(0).getReason()).contains("\"TableView\"", "19 days apart");
        assertThat(candidates.get(0).getFeatures())
                .hasSameSizeAs(Feature.values())
                .anyMatch(value -> value != 0);
        assertThat(candidates.get(1).getReason()).isNull();
    }

    @Test
    void shouldListTenBestFirstAndSuggestAFew() {
        Desk eager = new Desk(scratch, Map.of("duplicates.threshold", 0));
        IntStream.range(0, 15).forEach(number -> eager.mirror(known(number).setDescription(BODY.substring(number))));
        List<Candidate> candidates =
                eager.opens(text("new", TITLE, "It crashes.")).getProblem().getCandidates();

        assertThat(candidates)
                .hasSize(10)
                .isSortedAccordingTo(Comparator.comparing(Candidate::getScore).reversed());
        assertThat(candidates)
                .filteredOn(candidate -> candidate.getReason() != null)
                .hasSize(3);
    }

    @Test
    void shouldNeverSuggestASecuredIssueNorListADeletedOne() {
        desk.mirror(known(1).setSecured(true));
        desk.mirror(known(2));
        desk.mirror(known(2).setStanding(Standing.GONE));
        List<Candidate> candidates = candidates();

        assertThat(candidates).extracting(Candidate::getId).containsExactly("BUG-1", "other");
        assertThat(candidates).extracting(Candidate::getReason).containsOnlyNulls();
    }

    @Test
    void shouldListAnEditedIssueOnceUnderItsPresentKey() {
        desk.mirror(known(1));
        desk.mirror(known(1).setKey("OPS-5").setSummary(TITLE + " fast"));

        assertThat(candidates()).extracting(Candidate::getId).containsExactly("OPS-5", "other");
    }

    @Test
    void shouldListOurOwnTicketOnceWithItsKeyEvenAfterAWipe() {
        ProblemOpened opened = desk.opens(text("A", TITLE, BODY));
        desk.mirror(Desk.ticket(3, opened));
        assertThat(candidates()).extracting(Candidate::getKey).containsExactly("BUG-3", null);

        desk = new Desk(scratch);
        desk.mirror(Desk.ticket(3, opened));
        assertThat(desk.opens(text("A", TITLE, BODY)).getProblem().getCandidates())
                .isEmpty();
        assertThat(candidates()).extracting(Candidate::getKey).containsExactly("BUG-3");
    }

    @Test
    void shouldPreferTheSamePlatform() {
        desk.mirror(known(1).setSummary("Android: " + TITLE));
        desk.mirror(known(2).setSummary("iOS: " + TITLE));

        assertThat(desk.opens(text("A", "Android: Crash in TableView", ""))
                        .getProblem()
                        .getCandidates()
                        .get(0)
                        .getId())
                .isEqualTo("BUG-1");
    }

    @Test
    void shouldCompareScriptsThatHaveNoSpaces() {
        desk.opens(text("A", "登录页面加载缓慢", ""));
        desk.opens(text("B", "购物车结算时应用崩溃", ""));

        assertThat(desk.opens(text("C", "结算购物车后崩溃", "")).getProblem().getCandidates())
                .extracting(Candidate::getId)
                .containsExactly("B");
    }

    @Test
    void shouldRefuseIncompleteWeights() {
        assertThatThrownBy(() -> new Desk(scratch, Map.of("duplicates.weights", Map.of("cosine", 1))))
                .hasMessageContaining("must be a number for each of cosine, ");
    }

    private static IssueMirrored.Builder known(int number) {
        return issue(number).setSummary(TITLE).setDescription(BODY);
    }

    private List<Candidate> candidates() {
        return desk.opens(text(
                        "new",
                        "Crash when a TableView scrolls images",
                        "The app crashes on a quick scroll of remote images."))
                .getProblem()
                .getCandidates();
    }
}
