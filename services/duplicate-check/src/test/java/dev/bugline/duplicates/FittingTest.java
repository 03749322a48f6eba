package dev.bugline.duplicates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.events.Report;
import dev.bugline.platform.settings.Layer;
import dev.bugline.platform.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** On a tracker whose triagers, against all custom, link each report to its twin on the other platform. */
class FittingTest {
    @TempDir
    private Path folder;

    private final Prose prose = new Prose(3, 5_000);
    private final Map<String, Set<String>> links = new HashMap<>();

    @Test
    void shouldWriteSettingsUnderWhichUnseenReportsRankAsTheTriagersWould() throws IOException {
        Path file = Files.writeString(folder.resolve("weights.yaml"), fit(40).settingsFile());
        Settings fitted =
                Settings.resolve(DuplicateSettings.ALL, List.of(Layer.ofFile(file, false, DuplicateSettings.ALL)));
        List<Report> unseen = triple("new");

        assertThat(firstCandidate(new Desk(folder), unseen)).isEqualTo("new-same");
        assertThat(firstCandidate(new Desk(new DuplicateCheckStage().offline(fitted, folder)), unseen))
                .isEqualTo("new-other");
    }

    @Test
    void shouldRefuseTooShortAHistory() {
        assertThatThrownBy(fit(3)::settingsFile).hasMessageContaining("this history has 3");
    }

    private Fitting fit(int duplicates) {
        List<Report> reports = new ArrayList<>();
        for (int number = 0; number < duplicates; number++) {
            reports.addAll(triple("t" + number));
        }
        Fitting fitting = new Fitting();
        fitting.learn(reports, report -> links.getOrDefault(report.getSourceId(), Set.of()), folder.resolve("index"));
        return fitting;
    }

    private List<Report> triple(String name) {
        Report base = prose.next().build();
        links.put(name, Set.of(name + "-other"));
        return List.of(
                Reports.text(name + "-same", "Android: " + base.getTitle(), base.getBody() + " one")
                        .build(),
                Reports.text(name + "-other", "Web: " + base.getTitle(), base.getBody() + " two")
                        .build(),
                Reports.text(name, "Android: " + base.getTitle(), base.getBody() + " three")
                        .build());
    }

    private static String firstCandidate(Desk desk, List<Report> reports) {
        desk.opens(Report.newBuilder(reports.get(0)));
        desk.opens(Report.newBuilder(reports.get(1)));
        return desk.opens(Report.newBuilder(reports.get(2)))
                .getProblem()
                .getCandidates()
                .get(0)
                .getId();
    }
}
