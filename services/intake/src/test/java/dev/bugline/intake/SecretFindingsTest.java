package dev.bugline.intake;

import static dev.bugline.intake.Reading.accepted;
import static dev.bugline.intake.Reading.items;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Report;
import dev.bugline.intake.domain.Item;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SecretFindingsTest {
    private static final String FOUND = "swordfish";

    private static List<Item> scan(String tool, String rule, String members, String snippet) {
        return items("scan.sarif", """
                {"version":"2.1.0","runs":[{"tool":{"driver":{"name":"%s","rules":[{%s}]}},"results":[{%s
                 "locations":[{"physicalLocation":{"artifactLocation":{"uri":"a.py"},
                  "region":{"startLine":3,"snippet":{"text":"%s"}}}}]}]}]}""".formatted(tool, rule, members, snippet));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            gitleaks ¦ "id":"r"                                                          ¦ swordfish
            scan     ¦ "id":"generic-api-key"                                            ¦ swordfish
            scan     ¦ "id":"r","fullDescription":{"text":"Finds hard-coded passwords."} ¦ connect(host, 'swordfish')
            scan     ¦ "id":"r","properties":{"tags":["secret"]}                         ¦ word: swordfish
            scan     ¦ "id":"r","properties":{"tags":["external/cwe/cwe-259"]}           ¦ word = 'swordfish'
            scan     ¦ "id":"r","relationships":[{"target":{"id":"798"}}]                ¦ swordfish
            """)
    void shouldKeepWhatAScannerFoundOutOfTheReport(String tool, String rule, String snippet) {
        String members = """
                "ruleIndex":0,"message":{"text":"Saw swordfish here"},"fingerprints":{"a":"swordfish"},""";

        Report report = accepted(scan(tool, rule, members, snippet)).report();

        assertThat(report.toString()).doesNotContain(FOUND).contains("Saw REDACTED here", "a.py:3");
        assertThat(report.getSourceIdentity()).isNull();
    }

    @Test
    void shouldKeepItOutOfARefusedItem() {
        assertThat(scan("gitleaks", "", "", FOUND))
                .singleElement()
                .isInstanceOf(Item.Refused.class)
                .asString()
                .contains("a.py")
                .doesNotContain(FOUND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n"})
    void shouldKeepItOutOfALogThatIsCutShort(String lineBreak) {
        String log = """
                {"version":"2.1.0",
                "runs":[{"tool":{"driver":{"name":"gitleaks"}},
                "results":[{"locations":[{"physicalLocation":{"region":{
                "snippet":{"text":"swordfish"}""".replace("\n", lineBreak);

        assertThat(items("scan.sarif", log))
                .singleElement()
                .isInstanceOf(Item.Refused.class)
                .asString()
                .contains("gitleaks")
                .doesNotContain(FOUND);
    }

    @Test
    void shouldKeepTheSnippetOfAnyOtherFinding() {
        Report report = accepted(scan("scan", "\"id\":\"sqli\"", "\"ruleIndex\":0,", "run(query + name)"))
                .report();

        assertThat(Reading.rendered(report)).contains("run(query + name)");
    }
}
