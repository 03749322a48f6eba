package dev.bugline.intake;

import static dev.bugline.intake.Reading.accepted;
import static dev.bugline.intake.Reading.items;
import static dev.bugline.intake.Reading.outcomes;
import static dev.bugline.intake.Reading.report;
import static dev.bugline.intake.Reading.reports;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.bugline.events.Citation;
import dev.bugline.events.Priority;
import dev.bugline.events.RawReport;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Tier;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.domain.PluginFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProseTest {
    private static Report row(String title, String body) {
        return ((Item.Accepted) Reading.INTAKE.read(
                        "raw",
                        RawReport.newBuilder().setTitle(title).setBody(body).build()))
                .report();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Root cause", "### 🔍 2. ROOT CAUSE: ###", "<h2>Root cause</h2>", "**Root Cause**",
                        "__Root cause:__", "Root cause:", "ROOT CAUSE", "MOST LIKELY CAUSE",
                "Root cause\n----------", "h3. Root cause", "*Root cause:*", "== Root cause ==", "## Causa raíz",
                        "2. Root cause", "## Why it happens", "- **Root Cause**:"
            })
    void shouldKnowASectionInAnyStyleOfHeading(String heading) {
        assertThat(row("Totals are off", "It began today.\n\n" + heading + "\n  Rounding happens twice.")
                        .getSections())
                .extracting(Section::getKind, Section::getText)
                .containsExactly(
                        tuple(SectionKind.SUMMARY, "It began today."),
                        tuple(SectionKind.CAUSE, "Rounding happens twice."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            **Severity:** P1                                                     ¦ HIGH
            Severity: SEV-1                                                      ¦ HIGHEST
            severity: s3                                                         ¦ MEDIUM
            **Severity: Low**                                                    ¦ LOW
            Priority: P1 - Critical                                              ¦ HIGHEST
            Severity: Low⏎Priority: High                                         ¦ HIGH
            **Status:** Open | **Severity:** Major                               ¦ HIGH
            | Severity | Owner |⏎|---|---|⏎| Minor | web |                       ¦ LOW
            '### Severity⏎⏎- [ ] Critical⏎- [x] Medium⏎- [ ] Low'                ¦ MEDIUM
            '### Severity⏎⏎- [ ] Critical⏎- [ ] Low'                             ¦
            Severity: Critical / High / Medium / Low                             ¦
            Gravedad: bloqueante                                                 ¦ HIGHEST
            '## Impact⏎- **Risk Level**: Medium'                                 ¦ MEDIUM
            '## Fix⏎Add a lock.⏎⏎**Risk Level:** High'                           ¦
            **Fix:** add a lock.⏎**Risk:** High                                  ¦
            '## Related issues⏎The export bug.⏎**Severity:** Critical'           ¦
            **Options**⏎1. **Quick fix**: retry⏎⏎**Severity**: SEV2              ¦ HIGH
            '## Fix⏎Add a lock.⏎⏎## Risk assessment⏎Risk Level: Low'             ¦
            Impact: high memory use                                              ¦
            A critical path is slow.                                             ¦
            ```⏎Severity: Critical⏎```                                           ¦
            """)
    void shouldTakeOnlyTheReportsOwnRating(String body, Priority priority) {
        assertThat(row("Totals are off", body.replace('⏎', '\n')).getPriority()).isEqualTo(priority);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            Add an error count to the summary      ¦ Volunteers retype it.                         ¦ TASK ¦
            [Feature] Dark mode                    ¦ The error page is too bright.                 ¦ TASK ¦
            iOS: Support widgets                   ¦ As on Android.                                ¦ TASK ¦
            Dark mode                              ¦ It would be nice to have one.                 ¦ TASK ¦
            Mejora: exportar a CSV                 ¦ Sin errores.                                  ¦ TASK ¦
            Totals in the footer                   ¦ Type: enhancement                             ¦ TASK ¦
            Can you add an option to skip a month? ¦ I travel a lot.                               ¦ TASK ¦
            Could we get a hint when it is invalid? ¦ It just says error.                          ¦ TASK ¦
            Is it possible to add a retry if it fails? ¦ We are often offline.                     ¦ TASK ¦
            ¿Podrían añadir un modo oscuro?        ¦ Gracias.                                      ¦ TASK ¦
            Can you make the cart stop crashing?   ¦ Since Monday.                                 ¦ BUG  ¦
            Could we get the export back?          ¦ It stopped working on Monday.                 ¦ BUG  ¦
            Can you please fix the total?          ¦ Since Monday.                                 ¦ BUG  ¦
            Add to cart fails for gift cards       ¦ Since Monday.                                 ¦ BUG  ¦
            Update overwrites the address          ¦ Expected: kept⏎Actual: blank                  ¦ BUG  ¦
            [P0] Checkout is down                  ¦ Since Monday.                                 ¦ BUG  ¦ HIGHEST
            URGENT: nobody can log in              ¦ Since Monday.                                 ¦ BUG  ¦ HIGHEST
            Media: playback stops                  ¦ Since Monday.                                 ¦ BUG  ¦
            [S3] Upload stalls at high load        ¦ Since Monday.                                 ¦ BUG  ¦
            """)
    void shouldTellARequestFromAFault(String title, String body, String kind, Priority priority) {
        Report report = row(title, body.replace('⏎', '\n'));

        assertThat(report.getKind()).hasToString(kind);
        assertThat(report.getPriority()).isEqualTo(priority);
    }

    @Test
    void shouldReadAReportThatIsWrittenFromThePluginFormatsDefinition() {
        StringBuilder text = new StringBuilder("# " + PluginFormat.TITLE + "\n");
        for (PluginFormat.Part part : PluginFormat.PARTS) {
            text.append("\n### ").append(part.heading()).append('\n');
            part.labels().forEach(label -> text.append("- **%s**: %s\n".formatted(label.name(), label.holds())));
            for (PluginFormat.Solution tier :
                    part.equals(PluginFormat.SOLUTIONS) ? PluginFormat.TIERS : List.<PluginFormat.Solution>of()) {
                text.append("\n#### ").append(tier.heading()).append('\n');
                tier.labels().forEach(label -> text.append("- **%s**: %s\n".formatted(label.name(), label.holds())));
            }
        }
        Report report = report("report.md", text.toString());

        assertThat(report.getTitle()).isEqualTo(PluginFormat.REPORTED_ISSUE.holds());
        assertThat(report.getSections())
                .extracting(Section::getHeading)
                .contains("Reported Issue", "Root Cause", "Evidence Chain", "Risk Level");
        assertThat(report.getRemedies()).extracting(Remedy::getTier).containsExactly(Tier.values());
        assertThat(report.getRemedies().get(0).getTradeOffs()).isEqualTo(PluginFormat.TRADE_OFFS.holds());
    }

    @Test
    void shouldWarnOfEachNeededSectionThatADebuggingReportLacks() {
        assertThat(accepted(items(
                                "a.md",
                                "# Debugging Report\n\n## Issue Summary\nTotals are off by a cent.\n\n## Solutions\n"))
                        .warnings())
                .containsExactly(
                        "is a debugging report without its \"Root Cause Analysis\" section",
                        "is a debugging report without its \"Solutions\" section");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            We recommend option C over option A.                  ¦ Option C: Rewrite
            Option A is recommended, as option B is slow.         ¦ Option A: Retry
            Do not apply option A. Go with option B.              ¦ Option B: Lock
            Option C is not recommended.                          ¦
            """)
    void shouldFindTheRecommendedFix(String remark, String name) {
        Report report = row(
                "Double booking",
                "## Options\n### Option A: Retry\na\n### Option B: Lock\nb\n### Option C: Rewrite\nc\n## Notes\n"
                        + remark);

        assertThat(report.getRemedies())
                .hasSize(3)
                .filteredOn(Remedy::getRecommended)
                .extracting(Remedy::getName)
                .isEqualTo(name == null ? List.of() : List.of(name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# QA pass\n\n## Bug 1: Search ignores accents\n**Severity:** High\nTry café.\n\n## Bug 2: Export drops a row\n**Severity:** Low\nThe last.\n\n## Next steps\nRetest.",
                "# Bug report\n\n## 1. Search ignores accents\nSeverity: High\n\n### Steps\nTry café.\n\n## 2. Export drops a row\nSeverity: Low\n\nThe last.",
                "# Findings\n\n## High\n### Issue #1 - Search ignores accents\nTry café.\n\n## Low\n### Issue #2 - Export drops a row\nThe last.",
                "Title: Search ignores accents\nPriority: High\nTry café.\n\nTitle: Export drops a row\nPriority: Low\nThe last.",
                "BUG 1: Search ignores accents\nPriority: High\nTry café.\n\nBUG 2: Export drops a row\nPriority: Low\nThe last.",
                "**Bug 1: Search ignores accents**\nPriority: High\nTry café.\n\n**Bug 2: Export drops a row**\nPriority: Low\nThe last.",
                "# Bugs found on Monday\n\n1. Search ignores accents. Try café.\n   Severity: High\n2. Export drops a row. The last.\n   Severity: Low"
            })
    void shouldGiveOneReportForEachBugThatAFileLists(String text) {
        List<Report> reports = reports(items("qa.md", text));

        assertThat(reports)
                .extracting(Report::getTitle, Report::getPriority)
                .containsExactly(
                        tuple("Search ignores accents", Priority.HIGH), tuple("Export drops a row", Priority.LOW));
        assertThat(reports.get(0).getBody()).contains("café").doesNotContain("The last");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# Sync stalls\n## Root cause\n### Issue 1: no timeout\na\n### Issue 2: no retry\nb",
                "# Sync stalls\n## Problem 1: no timeout\na\n## Problem 2: no retry\nb\n## Steps to reproduce\nc",
                "# Sync stalls\n## Scenario 1 on wifi\nExpected: a\nActual: b\n## Scenario 2 on mobile\nExpected: a\nActual: b"
            })
    void shouldKeepTheFacetsOfOneBugTogether(String text) {
        assertThat(outcomes(items("a.md", text))).containsExactly("a.md Sync stalls");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            '# Bug Report⏎⏎## Cart `total` is stale⏎⏎Text.'                    ¦ Cart total is stale
            '# 🐛 Bug report: cart total is stale⏎⏎Text.'                      ¦ Cart total is stale
            '# Bug Investigation Report⏎**Ref:** 14⏎⏎Cart total is stale.'     ¦ Cart total is stale
            Cart total is stale⏎⏎It shows the old sum.                         ¦ Cart total is stale
            Hi team,⏎⏎The cart total⏎is stale. It shows the old sum.           ¦ The cart total is stale
            ---⏎title: Cart: total is stale⏎---⏎Text.                          ¦ Cart: total is stale
            I get this:⏎⏎a.b.CartError: stale⏎  at a.b.Cart.sum(Cart.java:3)   ¦ CartError: stale
            <html><h1>Cart total is stale</h1><p>Text.</p></html>              ¦ Cart total is stale
            """)
    void shouldFindASpecificTitle(String text, String title) {
        assertThat(report("a.md", text.replace('⏎', '\n')).getTitle()).isEqualTo(title);
    }

    @Test
    void shouldMakeAnUpdateOfAReportWithAKeyAndRefuseAKeyThatIsNone() {
        assertThat(report("a.md", "---\njira_key: shop-12\n---\n# Still stale\nAgain.")
                        .getJiraKey())
                .isEqualTo("SHOP-12");
        assertThat(outcomes(items("a.md", "---\njira_key: SHOP 12\n---\n# Still stale\nAgain.")))
                .singleElement()
                .asString()
                .contains("refused", "jira_key");
    }

    @Test
    void shouldShowPlainTextAsItWasTyped() {
        String typed =
                "List<String> in __init__ takes *args, *rest & a\\.b\n2*3*4 is &amp; x\n[1]: notes\n#4 is <b>not</b> done";

        assertThat(row("Typed", typed).getSections())
                .singleElement()
                .satisfies(
                        section -> assertThat(Reading.render(section.getText())).isEqualTo(typed));
    }

    @Test
    void shouldKeepWhatIsSaidInAHeading() {
        assertThat(Reading.rendered(
                        row("Plugins", "h3. Can plugins be turned off?\nh3. See [the guide|https://x.test/a]")))
                .contains("Can plugins be turned off?", "See the guide", "https://x.test/a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            '## Actual⏎It prints {code} here.⏎⏎## Severity⏎High'          ¦ It prints {code} here.
            '## Actual⏎Both {code} and {code} show.⏎⏎## Severity⏎High'    ¦ Both {code} and {code} show.
            It prints {code} here.⏎⏎Severity: High                        ¦ It prints {code} here.
            Use `a {code}` or `b {code}` *now*.⏎⏎Severity: High           ¦ Use a {code} or b {code} now.
            ~~~⏎{code}⏎x⏎{code}⏎~~~⏎⏎Severity: High                       ¦ {code}⏎x⏎{code}
            """)
    void shouldReadAStrayMacroAsText(String body, String shown) {
        Report report = row("Login is blank", body.replace('⏎', '\n'));

        assertThat(Reading.rendered(report)).contains(shown.replace('⏎', '\n'));
        assertThat(report.getPriority()).isEqualTo(Priority.HIGH);
    }

    @Test
    void shouldFenceAJiraBlockPastedIntoMarkdown() {
        Report report =
                report("a.md", "# Crash in cart\n\n## Log\n{noformat}\nboom\n{noformat}\n\n## Severity\nHigh\n");

        assertThat(report.getTitle()).isEqualTo("Crash in cart");
        assertThat(report.getPriority()).isEqualTo(Priority.HIGH);
        assertThat(report.getSections()).extracting(Section::getText).contains("```\nboom\n```");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "## Summary\n", "h2. Summary\n"})
    void shouldKeepTheBackslashesOfWindowsPaths(String heading) {
        String text = "Keep C:\\temp\\*.txt, D:\\*.log or \\\\server\\share\\_old for now.";

        assertThat(Reading.rendered(row("Export is slow", heading + text))).contains(text);
    }

    @Test
    void shouldTellJirasBoldFromAGlob() {
        assertThat(Reading.rendered(row("Server", "It gives *code=500 != 200* when *ha.enabled* is set.")))
                .contains("It gives code=500 != 200 when ha.enabled is set.");
        assertThat(Reading.rendered(row("Filter", "Neither *test* nor *spec* matches.")))
                .contains("Neither *test* nor *spec* matches.");
    }

    @Test
    void shouldConvertWikiMarkup() {
        String wiki =
                "Call {{a<b>}} as [the guide|https://x.test/a] says, *twice*.\n# one\n## inner\n# two {code:java}int *a;{code}\n||A||B||\n|1|{{x}}|";

        assertThat(row("Wiki", wiki).getSections().get(0).getText()).isEqualTo("""
                Call `a<b>` as [the guide](https://x.test/a) says, **twice**.
                1. one
                    1. inner
                2. two
                ```java
                int *a;
                ```

                | A | B |
                |---|---|
                | 1 | `x` |""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            see src/a.py:75-84.                                   ¦ src/a.py                 ¦ 75  ¦ 84
            in `a.ts` L187-230                                    ¦ a.ts                     ¦ 187 ¦ 230
            conf/a.json (Line 59)                                 ¦ conf/a.json              ¦ 59  ¦
            | a.go | 12 |                                         ¦ a.go                     ¦ 12  ¦
            line 9 of lib/a.rb                                    ¦ lib/a.rb                 ¦ 9   ¦
            file:///srv/my%20app/a.js:3                           ¦ /srv/my app/a.js         ¦ 3   ¦
            https://git.test/o/r/blob/main/pkg/a.rs#L31-L33       ¦ pkg/a.rs                 ¦ 31  ¦ 33
            `src/Parcel Desk/A.cs` on Node.js, https://x.test/b.js ¦ src/Parcel Desk/A.cs    ¦     ¦
            """)
    void shouldFindTheCodeThatAReportCites(String text, String path, Integer line, Integer endLine) {
        assertThat(row("Cited", text).getCitations())
                .extracting(Citation::getPath, Citation::getLine, Citation::getEndLine)
                .containsExactly(tuple(path, line, endLine));
    }
}
