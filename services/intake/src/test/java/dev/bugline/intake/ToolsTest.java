package dev.bugline.intake;

import static dev.bugline.intake.Reading.accepted;
import static dev.bugline.intake.Reading.items;
import static dev.bugline.intake.Reading.outcomes;
import static dev.bugline.intake.Reading.rendered;
import static dev.bugline.intake.Reading.report;
import static dev.bugline.intake.Reading.reports;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Frame;
import dev.bugline.events.Kind;
import dev.bugline.events.Priority;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import dev.bugline.intake.domain.Item;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Test;

class ToolsTest {
    private static final String ISSUE_EVENT = """
            {"action":"%s","sender":{},"issue":{"number":12,"title":"Dark mode","body":null,"state":"open",
             "html_url":"https://git.test/acme/shop/issues/12","labels":[{"name":"enhancement"},{"name":"priority: low"}],
             "created_at":"2026-01-01T00:00:00Z","updated_at":"2026-02-01T00:00:00Z"}}""";

    @Test
    void shouldTakeOnlyOpenedAndReopenedIssuesFromGitHub() {
        Report opened =
                accepted(items(Format.GITHUB, ISSUE_EVENT.formatted("opened"))).report();
        Report reopened = accepted(
                        items(Format.GITHUB, "payload=" + URLEncoder.encode(ISSUE_EVENT.formatted("reopened"), UTF_8)))
                .report();

        assertThat(opened)
                .extracting(Report::getSourceId, Report::getKind, Report::getPriority)
                .containsExactly("acme/shop#12", Kind.TASK, Priority.LOW);
        assertThat(reopened.getSourceIdentity())
                .isEqualTo(opened.getSourceIdentity())
                .isEqualTo("github:https://git.test/acme/shop/issues/12");
        assertThat(reopened.getId()).isNotEqualTo(opened.getId());
        assertThat(List.of(
                        ISSUE_EVENT.formatted("labeled"),
                        "{\"zen\":\"Keep it simple.\"}",
                        "{\"ref\":\"main\",\"sender\":{}}"))
                .allSatisfy(body ->
                        assertThat(items(Format.GITHUB, body)).singleElement().isInstanceOf(Item.Skipped.class));
    }

    @Test
    void shouldGiveSentrysIssueAndLegacyWebhooksOneIdentity() {
        String issue = """
                {"action":"%s","actor":{},"data":{"issue":{"id":"77","shortId":"SHOP-3","title":"KeyError: sku","status":"unresolved",
                 "count":"14","priority":"high","metadata":{"type":"KeyError","value":"sku","filename":"shop/cart.py"}}}}""";
        Report fromIssue = report("-", issue.formatted("created"));
        Report legacy = report("-", """
                {"id":"77","project_slug":"shop","message":"","level":"error","url":"https://s.test/issues/77/","event":{"event_id":"ab","platform":"java",
                 "timestamp":1773915300.25,"tags":null,"exception":{"values":[
                  {"type":"IOException","value":"disk","stacktrace":{"frames":[{"module":"a.B","function":"outer"},{"module":"a.B","function":"inner"}]}},
                  {"type":"SaveFailed","value":null,"stacktrace":null}]}}}""");

        assertThat(List.of(fromIssue, legacy))
                .extracting(Report::getSourceIdentity)
                .containsOnly("sentry:77");
        assertThat(fromIssue.getPriority()).isEqualTo(Priority.HIGH);
        assertThat(legacy.getStatedAt()).isEqualTo("2026-03-19T10:15:00.250Z");
        List<Thrown> chain = legacy.getTraces().get(0).getChain();
        assertThat(chain).extracting(Thrown::getType).containsExactly("SaveFailed", "IOException");
        assertThat(chain.get(1).getFrames()).extracting(Frame::getFunction).containsExactly("a.B.inner", "a.B.outer");
        assertThat(outcomes(items(Format.SENTRY, issue.formatted("resolved"))))
                .containsExactly("request skipped: was resolved in Sentry");
        assertThat(outcomes(items(Format.SENTRY, "{\"title\":\"x\"}")))
                .containsExactly("request refused: is not a payload that Sentry sends");
    }

    @Test
    void shouldReadSarifFindingsThroughTheirRules() {
        List<Item> items = items("scan.sarif", """
                {"version":"2.1.0","runs":[{"tool":{"driver":{"name":"scan","rules":[
                  {"id":"sqli","messageStrings":{"m":{"text":"Query built from {0}."}},"properties":{"security-severity":"8.8"}}]}},
                 "results":[
                  {"ruleIndex":0,"message":{"id":"m","arguments":["name"]},"partialFingerprints":{"primaryLocationLineHash":"ab:1"},
                   "locations":[{"physicalLocation":{"artifactLocation":{"uri":"src/db.py"},"region":{"startLine":4}}}]},
                  {"ruleId":"x","message":{"text":"Muted"},"suppressions":[{"kind":"inSource"}]},
                  {"ruleId":"y","message":{"text":"Disputed"},"suppressions":[{"kind":"external","status":"rejected"}],
                   "fingerprints":{"a":"requires login"}}]}]}""");

        assertThat(outcomes(items))
                .containsExactly(
                        "scan.sarif#1 sqli: Query built from name (db.py:4)",
                        "scan.sarif#2 skipped: is suppressed",
                        "scan.sarif#3 y: Disputed");
        assertThat(reports(items))
                .extracting(Report::getSourceIdentity)
                .containsExactly("sarif:scan:sqli:src/db.py:ab:1", null);
        assertThat(reports(items)).extracting(Report::getPriority).containsExactly(Priority.HIGH, null);
    }

    @Test
    void shouldReadNestedSuitesAndSkipATestThatPassedInTheEnd() {
        List<Item> items = items("r.xml", """
                <testsuites><testsuite name="all" timestamp="2026-03-19T10:15:00"><testsuite name="cart">
                <testcase classname="a.Checks" name="sums"><error type="a.Boom">a.Boom: x
                 at a.Cart.sum(Cart.java:1)
                 at a.Checks.sums(Checks.java:2)</error></testcase>
                <testcase name="retries"><flakyFailure message="once"/></testcase>
                <testcase name="rounds"><failure message="3 != 4" type="Mismatch"/></testcase>
                </testsuite></testsuite></testsuites>""");

        assertThat(outcomes(items))
                .containsExactly(
                        "r.xml:2 Checks.sums fails: a.Boom",
                        "r.xml:5 skipped: passed when it was run again",
                        "r.xml:6 cart.rounds fails: 3 != 4");
        assertThat(reports(items))
                .allMatch(Report::getMostlyTrace)
                .extracting(Report::getStatedAt)
                .allMatch(time -> time.toString().equals("2026-03-19T10:15:00Z"));
        assertThat(reports(items).get(0).getTraces().get(0).getChain().get(0).getFrames())
                .extracting(Frame::getTest)
                .containsExactly(false, true);
    }

    @Test
    void shouldDecodeAMailBeforeLookingForItsTrace() {
        Report report = report("-", """
                From: Support <help@shop.test>
                Subject: Re: Fwd: =?utf-8?Q?El_env=C3=ADo?=
                 falla
                Date: Thu, 19 Mar 2026 11:15:00 +0100 (CET)
                Message-ID: <3@shop.test>
                References: <1@shop.test> <2@shop.test>
                Content-Type: multipart/alternative; boundary=b

                --b
                Content-Type: text/plain; charset=utf-8
                Content-Transfer-Encoding: quoted-printable

                Otra vez:

                a.b.Shipping=
                Exception: sin direcci=C3=B3n
                \tat a.b.Label.print(Label.java:9)

                --=20
                Support desk, extension 12
                --b
                Content-Type: text/html

                <p>other</p>
                --b--
                """);

        assertThat(report.getTitle()).isEqualTo("El envío falla");
        assertThat(report.getSourceIdentity()).isEqualTo("mail:1@shop.test");
        assertThat(report.getStatedAt()).isEqualTo("2026-03-19T10:15:00Z");
        assertThat(report.getTraces().get(0).getChain().get(0).getType()).isEqualTo("a.b.ShippingException");
        assertThat(rendered(report)).contains("sin dirección").doesNotContain("extension 12", "other");
    }

    @Test
    void shouldReadEachMailOfAnMboxAndShortenAHugeOne() {
        String mail =
                "From a@shop.test Thu Mar 19 10:15:00 2026\nFrom: a@shop.test\nSubject: %s\nContent-Type: text/%s\n\n%s\n\n";
        List<Report> reports = reports(items(
                "-",
                mail.formatted("One", "html", "<div>Steps:</div><ol><li>Pay &amp; leave</li></ol>")
                        + mail.formatted("Two", "plain", "tick\n".repeat(120_000) + "the end")));

        assertThat(reports).extracting(Report::getTitle).containsExactly("One", "Two");
        assertThat(reports.get(0).getSections().get(0).getText()).isEqualTo("1. Pay & leave");
        assertThat(reports.get(1).getBody()).hasSizeLessThan(50_000).contains("lines left out", "the end");
    }

    @Test
    void shouldGiveOneReportForEachDistinctTraceOfALongLog() {
        StringBuilder log = new StringBuilder();
        for (int round = 0; round < 1200; round++) {
            log.append("2026-03-19 10:15:00 INFO served password=hunter2hunter2\n".repeat(17));
            log.append("2026-03-19 10:16:00 ERROR failed\na.b.Boom%sException: order %d\n\tat a.b.C.d(C.java:1)\n"
                    .formatted(round % 2 == 0 ? "A" : "B", round));
        }
        List<Item> items = items("app.log.1", log.toString());

        assertThat(outcomes(items))
                .containsExactly("app.log.1:19 BoomAException: order 0", "app.log.1:39 BoomBException: order 1");
        assertThat(reports(items))
                .allSatisfy(report -> assertThat(rendered(report))
                        .contains("Occurrences in this log: 600", "ERROR failed")
                        .doesNotContain("hunter2"));
    }

    @Test
    void shouldReadLogsWithoutATraceAndStructuredOnes() {
        assertThat(outcomes(items(
                        "a.log",
                        "2026-03-19 10:15:00 INFO up\n2026-03-19 10:15:01 ERROR [main] a.b.Pool - no connection left")))
                .containsExactly("a.log no connection left");
        assertThat(outcomes(items("a.log", "2026-03-19 10:15:00 INFO up")))
                .containsExactly("a.log skipped: holds no error and no stack trace");
        assertThat(outcomes(items("-", """
                {"level":"info","msg":"up"}
                {"level":"error","msg":"failed","stack":"TypeError: x is null\\n    at f (/app/a.js:1:2)"}"""))).containsExactly("- TypeError: x is null");
    }
}
