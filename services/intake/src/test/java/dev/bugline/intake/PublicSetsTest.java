package dev.bugline.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.bugline.events.Report;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.domain.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real tracker history, where the system property bugline.shared names a folder that holds it. */
class PublicSetsTest {
    /** A tracker's prose loses only its macros, comments, tags and a form's unanswered labels. */
    @ParameterizedTest
    @ValueSource(strings = {"duplicates/hadoop.jsonl.gz", "duplicates/seamonkey.jsonl.gz"})
    void shouldAcceptEveryRowAndKeepItsWords(String set) throws IOException {
        String shared = System.getProperty("bugline.shared");
        assumeTrue(shared != null);
        List<Item> items = Reading.items(set, Files.readAllBytes(Path.of(shared, "data", set)));

        assertThat(items).hasSizeGreaterThan(1000).allMatch(Item.Accepted.class::isInstance);
        assertThat(Reading.reports(items).stream()
                        .filter(PublicSetsTest::losesWords)
                        .map(Report::getSourceId))
                .hasSizeLessThan(items.size() / 100);
    }

    private static boolean losesWords(Report report) {
        Set<String> kept = Set.copyOf(Texts.words(Texts.key(report.getTitle() + " "
                + report.getSections().stream()
                        .map(section -> section.getHeading() + " " + section.getText())
                        .toList() + Reading.rendered(report))));
        String body = report.getBody()
                .replaceAll(
                        "(?m)^(?:Steps to reproduce|Actual results|Expected results):$|<!--.*?-->|</?(?:summary|details)>|"
                                + "\\{(?:code|noformat|quote|panel|color)[^}]*}|h\\d\\.|bq\\.|\\|(?:width|height|thumbnail)[^!]*!|\\|smart-link",
                        " ");
        return Texts.words(Texts.key(body)).stream().anyMatch(word -> word.length() > 3 && !kept.contains(word));
    }
}
