package dev.bugline.formatting.domain;

import static dev.bugline.formatting.domain.Given.problem;
import static dev.bugline.formatting.domain.Given.proposed;
import static dev.bugline.formatting.domain.Given.report;
import static dev.bugline.formatting.domain.Given.section;
import static dev.bugline.formatting.domain.Given.ticket;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Analysis;
import dev.bugline.events.Candidate;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Choice;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.CommitNote;
import dev.bugline.events.Consultation;
import dev.bugline.events.Excerpt;
import dev.bugline.events.Fix;
import dev.bugline.events.Frame;
import dev.bugline.events.Lead;
import dev.bugline.events.LeadKind;
import dev.bugline.events.Plan;
import dev.bugline.events.Problem;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Rollback;
import dev.bugline.events.SectionKind;
import dev.bugline.events.SuggestedPlan;
import dev.bugline.events.SuggestedStep;
import dev.bugline.events.SuggestedWording;
import dev.bugline.events.Suspect;
import dev.bugline.events.SuspectFunction;
import dev.bugline.events.Thrown;
import dev.bugline.events.Ticket;
import dev.bugline.events.Tier;
import dev.bugline.events.Trace;
import java.util.List;
import org.junit.jupiter.api.Test;

class TicketsTest {
    private static final Citation CITED = new Citation("~/shop/pricing.py", 21, null);

    private static final CheckedCitation FOUND = CheckedCitation.newBuilder()
            .setCited(CITED)
            .setStatus(CitationStatus.VERIFIED)
            .setPath("shop/pricing.py")
            .setLine(21)
            .setFunction("total")
            .setExcerpt(new Excerpt(20, "def total():\n    return off(goods + postage)\n", "python"))
            .setPermalink("https://git.example.test/shop/pricing.py#L21")
            .setCommits(List.of(new CommitNote("abcdef0123456789", "Add *coupons*", "dev_", Given.NOON)))
            .build();

    private static Report.Builder diagnosed() {
        return report(
                        "Coupons discount the postage",
                        section(SectionKind.SUMMARY, null, "Totals are too low."),
                        section(SectionKind.EVIDENCE, "Trail", "- checked the logs"),
                        section(SectionKind.CAUSE, "Why", "Postage is added first."),
                        section(SectionKind.VERIFICATION, "Verify", "- [ ] B-1 costs 23.50"))
                .setRemedies(List.of(
                        Remedy.newBuilder()
                                .setTier(Tier.QUICK)
                                .setChange("Withdraw coupons")
                                .setTradeOffs("Lost sales")
                                .build(),
                        Remedy.newBuilder()
                                .setName("Proper Fix")
                                .setTier(Tier.PROPER)
                                .setChange("Discount the goods alone")
                                .setFiles(List.of(CITED))
                                .setBenefits("Right totals")
                                .build()));
    }

    private static Plan.Builder properFix() {
        return Plan.newBuilder()
                .setFix(new Fix(
                        List.of(1), Choice.PROPER_TIER, Tier.PROPER, Rollback.REVERT, List.of(CITED.getPath())));
    }

    private static Analysis.Builder analysis(CheckedCitation... citations) {
        return Analysis.newBuilder()
                .setRepository("shop")
                .setCommit("0123456789abcdef")
                .setCitations(List.of(citations));
    }

    @Test
    void shouldKeepAShortReportShort() {
        Ticket ticket = ticket(report("Export hangs", section(SectionKind.SUMMARY, null, "It stops at 99%.")));

        assertThat(ticket.getDescription()).isEqualTo("It stops at 99%.\n\n---\n\n**Source:** `bug.md`");
    }

    @Test
    void shouldLeadFromTheProblemThroughThePlanToTheCode() {
        Plan.Builder plan = properFix()
                .setLeads(List.of(new Lead(LeadKind.CITED, 0)))
                .setTests(List.of("tests/test_pricing.py"))
                .setOwners(List.of("@shop/billing"));

        Ticket ticket =
                ticket(proposed(problem(diagnosed()).setAnalysis(analysis(FOUND).build()), plan));

        assertThat(ticket.getDescription()).isEqualTo("""
                Totals are too low.

                ## Cause

                **Why:** Postage is added first.

                ## Acceptance criteria

                - [ ] B-1 costs 23.50

                ## Plan

                Chosen as the middle tier, since the report recommends none.

                ### Proper Fix

                Discount the goods alone

                **Files:** [`shop/pricing.py:21`](https://git.example.test/shop/pricing.py#L21)

                **Benefits:** Right totals

                **Tests to extend:** `tests/test_pricing.py`

                **Rollback:** revert the change to `pricing.py`, as the fix names no migration

                ## Code

                1. [`shop/pricing.py:21`](https://git.example.test/shop/pricing.py#L21) in `total`

                   ```python
                     20  def total():
                   > 21      return off(goods + postage)
                   ```

                   Last changed in `abcdef0123` by dev\\_ on 2026-03-09: Add \\*coupons\\*

                **Owners:** `@shop/billing`

                Checked against `shop` at `0123456789`.

                ## Other fixes considered

                ### Quick fix

                Withdraw coupons

                **Trade-offs and risks:** Lost sales

                ## More from the report

                ### Trail

                - checked the logs

                ---

                **Source:** `bug.md`""");
    }

    @Test
    void shouldMarkEachPlaceThatIsNotAsCited() {
        Analysis analysis = analysis(
                        checked(CITED, CitationStatus.MISSING).build(),
                        checked(new Citation("old/tax.py", 3, null), CitationStatus.MOVED)
                                .setPath("new/tax.py")
                                .setLine(3)
                                .build(),
                        checked(new Citation("fee.py", 900, null), CitationStatus.LINE_MISSING)
                                .setPath("a/fee.py")
                                .build(),
                        checked(new Citation("/srv/a/vat.py", 8, null), CitationStatus.MOVED)
                                .setPath("a/vat.py")
                                .setLine(9)
                                .build(),
                        checked(new Citation("gone.py", 1, null), CitationStatus.MISSING)
                                .build(),
                        checked(new Citation("gone.py", 2, null), CitationStatus.MISSING)
                                .build(),
                        checked(new Citation("util.py", null, null), CitationStatus.AMBIGUOUS)
                                .build())
                .build();

        assertThat(ticket(proposed(problem(diagnosed()).setAnalysis(analysis), properFix()))
                        .getDescription())
                .containsOnlyOnce("`~/shop/pricing.py:21` (not in the repository)")
                .contains(
                        "`new/tax.py:3` (moved: cited as `old/tax.py:3`)",
                        "`a/fee.py` (has no line 900)",
                        "`a/vat.py:9` (moved: cited at line 8)",
                        "**Cited, but not in the repository:** `gone.py`\n",
                        "`util.py` (several files match)");
    }

    @Test
    void shouldSayThatTheFunctionIsMissingAndNotTheLine() {
        Analysis analysis = analysis(checked(CITED, CitationStatus.LINE_MISSING)
                        .setPath("pricing.py")
                        .setMissingFunction("cost")
                        .build())
                .build();

        assertThat(ticket(proposed(problem(diagnosed()).setAnalysis(analysis), properFix()))
                        .getDescription())
                .contains("`pricing.py` (has no function `cost`)")
                .doesNotContain("has no line");
    }

    @Test
    void shouldSayThatTheRepositoryCouldNotBeRead() {
        Analysis analysis = Analysis.newBuilder()
                .setRepository("shop")
                .setFailure("no such folder")
                .build();

        assertThat(ticket(proposed(problem(diagnosed()).setAnalysis(analysis), properFix()))
                        .getDescription())
                .contains("**Could not be read:** no such folder", "`~/shop/pricing.py:21` (not checked)")
                .doesNotContain("Checked against");
    }

    @Test
    void shouldPresentASuspectAsFoundBySearch() {
        Suspect suspect = Suspect.newBuilder()
                .setPath("shop/export.py")
                .setScore(0.8)
                .setReasons(List.of("defines `export`"))
                .setFunctions(List.of(new SuspectFunction("export", 7)))
                .build();
        Problem.Builder problem = problem(report("Export hangs"))
                .setAnalysis(analysis().setSuspects(List.of(suspect)).build());

        assertThat(ticket(proposed(problem, Plan.newBuilder().setLeads(List.of(new Lead(LeadKind.SUSPECT, 0)))))
                        .getDescription())
                .startsWith(
                        "## Where to look\n\n1. `shop/export.py`, `export` at line 7 (found by search: defines `export`)");
    }

    @Test
    void shouldTurnTheExpectedResultIntoACriterionWithoutRepeatingIt() {
        Ticket ticket = ticket(report(
                "Refund is too high",
                section(SectionKind.REPRODUCTION, "Steps", "1. Buy\n2. Return"),
                section(SectionKind.EXPECTED, "Expected", "a refund of 12.10"),
                section(SectionKind.ACTUAL, "Actual", "a refund of 14.64")));

        assertThat(ticket.getDescription())
                .contains(
                        "**Actual:** a refund of 14.64", "- [ ] **Given** the steps above, **then**: a refund of 12.10")
                .containsOnlyOnce("12.10");
    }

    @Test
    void shouldKeepEachLabelUnderAHeadingThatIsTrueOfIt() {
        Ticket ticket = ticket(report(
                "Totals are low",
                section(SectionKind.SUMMARY, "Issue", "Totals are low."),
                section(SectionKind.IMPACT, "Severity", "High"),
                section(SectionKind.CAUSE, "Root cause", "Postage comes first"),
                section(SectionKind.CAUSE, "Factors", "Large orders hide it"),
                section(SectionKind.IMPACT, "Effects", "Lost money"),
                section(SectionKind.ENVIRONMENT, "Version #", "2.8")));

        assertThat(ticket.getDescription().split("\n\n"))
                .startsWith(
                        "**Severity:** High",
                        "## Root cause",
                        "Postage comes first",
                        "**Factors:** Large orders hide it",
                        "## Impact",
                        "**Effects:** Lost money",
                        "## Version \\#",
                        "2.8");
    }

    @Test
    void shouldAskThatACrashIsGone() {
        Thrown thrown = new Thrown(
                "KeyError",
                "7",
                List.of(
                        new Frame("get", "lib.py", 1, false, false),
                        new Frame("latest", "readings.py", 3, true, false)));
        Report.Builder crash =
                report("KeyError: 7").setMostlyTrace(true).setTraces(List.of(new Trace("python", List.of(thrown))));

        assertThat(ticket(crash).getDescription()).contains("- [ ] `latest` no longer fails with `KeyError`");
    }

    @Test
    void shouldListOnlyTheCandidatesThatHaveAReason() {
        Candidate.Builder candidate = Candidate.newBuilder().setId("9").setScore(0.7);
        Problem.Builder problem = problem(report("Export hangs"))
                .setCandidates(List.of(
                        candidate.setTitle("Unlike").build(),
                        candidate
                                .setTitle("[Export] stalls")
                                .setKey("BUG-9")
                                .setUrl("https://jira.example.test/browse/BUG-9")
                                .setStatus("Done")
                                .setReason("same words")
                                .build()));

        assertThat(ticket(proposed(problem, Plan.newBuilder())).getDescription())
                .contains("- [BUG-9](https://jira.example.test/browse/BUG-9) (Done): \\[Export\\] stalls — same words")
                .doesNotContain("Unlike");
    }

    @Test
    void shouldWriteInSpanishForASpanishReportOnly() {
        assertThat(ticket(proposed(
                                problem(diagnosed().setTitle("El IVA se aplica dos veces en las devoluciones")),
                                properFix()))
                        .getDescription())
                .contains("## Criterios de aceptación", "**Archivos:**", "**Origen:**");
        assertThat(ticket(report("O botão de pagar não funciona para que se veja"))
                        .getDescription())
                .contains("**Source:**");
        assertThat(ticket(report("Los Angeles is missing in the list of cities"))
                        .getDescription())
                .contains("**Source:**");
    }

    @Test
    void shouldMarkWhatAModelWroteAndStillKeepTheReport() {
        Consultation answered = Consultation.newBuilder()
                .setModel("m1")
                .setAgents("a")
                .setPlan(SuggestedPlan.newBuilder()
                        .setSteps(List.of(new SuggestedStep("Edit `total` ![x](y)", List.of("shop/pricing.py"))))
                        .build())
                .setWording(
                        new SuggestedWording("Postage is discounted", "It undercharges.", List.of("Given a, then b")))
                .build();

        Ticket ticket = ticket(proposed(problem(diagnosed()), properFix()).setConsultation(answered));

        assertThat(ticket.getSummary()).isEqualTo("Postage is discounted");
        assertThat(ticket.getDescription())
                .contains(
                        "**Reported as:** Coupons discount the postage",
                        "> *Suggested by the model `m1`:* It undercharges.",
                        "- [ ] Given a, then b *(a model's suggestion)*",
                        "## Plan\n\n*Suggested by the model `m1`:*\n\n1. Edit `total` !\\[x\\](y) (`shop/pricing.py`)",
                        "The model `m1` wrote the ticket's summary")
                .containsSubsequence("## Fixes that the report offers", "Withdraw coupons", "Discount the goods alone");
    }

    @Test
    void shouldSayThatTheRulesAnsweredForAModelThatFailed() {
        Consultation failed = Consultation.newBuilder()
                .setModel("m1")
                .setAgents("a")
                .setFailure("the server answered HTTP 529")
                .build();

        assertThat(ticket(proposed(problem(diagnosed()), properFix()).setConsultation(failed))
                        .getDescription())
                .contains("## Plan\n\nChosen as the middle tier")
                .endsWith("Planned and written by rules, not by the model `m1`: the server answered HTTP 529.");
    }

    private static CheckedCitation.Builder checked(Citation cited, CitationStatus status) {
        return CheckedCitation.newBuilder().setCited(cited).setStatus(status);
    }
}
