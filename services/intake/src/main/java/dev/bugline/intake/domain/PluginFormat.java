package dev.bugline.intake.domain;

import dev.bugline.events.SectionKind;
import dev.bugline.events.Tier;
import java.util.List;

/** The debugging report of the agent-team-creator plugin: what intake reads, and what agents are told to write. */
public final class PluginFormat {
    /** A bold label in a section or a solution, or a column of a table, with what belongs there. */
    public record Label(String name, SectionKind kind, String holds) {}

    /** A section. Its labels are the columns of a table when it is tabular, and otherwise a bulleted list. */
    public record Part(String heading, SectionKind kind, boolean needed, boolean tabular, List<Label> labels) {}

    /** A subsection of {@link #SOLUTIONS}. */
    public record Solution(String heading, Tier tier, List<Label> labels) {}

    /** The top heading. It names no fault, so a report's title comes from its text. */
    public static final String TITLE = "Debugging Report";

    /** The key of the front matter that makes a report an update to a ticket. */
    public static final String JIRA_KEY = "jira_key";

    public static final Label REPORTED_ISSUE =
            new Label("Reported Issue", SectionKind.SUMMARY, "The fault in one sentence, as a user meets it");
    public static final Label AFFECTED_COMPONENTS =
            new Label("Affected Components", SectionKind.IMPACT, "The parts of the product, separated by commas");
    public static final Label SEVERITY = new Label("Severity", SectionKind.OTHER, "Critical, High, Medium or Low");
    public static final Label RISK_LEVEL =
            new Label("Risk Level", SectionKind.IMPACT, "Critical, High, Medium or Low, if the fault stays");

    public static final Label CHANGE = new Label("Change", SectionKind.REMEDY, "What to change");
    public static final Label FILES = new Label("Files", SectionKind.REMEDY, "Each place to change, as path:line");
    public static final Label TRADE_OFFS = new Label("Trade-offs", SectionKind.REMEDY, "What it costs or leaves open");
    public static final Label BENEFITS = new Label("Benefits", SectionKind.REMEDY, "What it gains");
    public static final Label LONG_TERM_BENEFITS =
            new Label("Long-term Benefits", SectionKind.REMEDY, "What it gains beyond this fault");

    public static final Part SOLUTIONS = new Part("Solutions", SectionKind.REMEDY, true, false, List.of());

    public static final List<Solution> TIERS = List.of(
            new Solution("Quick Fix", Tier.QUICK, List.of(CHANGE, FILES, TRADE_OFFS)),
            new Solution("Proper Fix", Tier.PROPER, List.of(CHANGE, FILES, BENEFITS)),
            new Solution("Comprehensive Fix", Tier.COMPREHENSIVE, List.of(CHANGE, FILES, LONG_TERM_BENEFITS)));

    /** The sections, in order. */
    public static final List<Part> PARTS = List.of(
            new Part(
                    "Issue Summary",
                    SectionKind.SUMMARY,
                    true,
                    false,
                    List.of(REPORTED_ISSUE, AFFECTED_COMPONENTS, SEVERITY)),
            new Part(
                    "Investigation Trail",
                    SectionKind.EVIDENCE,
                    false,
                    true,
                    List.of(
                            new Label("Agent Consulted", SectionKind.EVIDENCE, "The agent's name"),
                            new Label("Findings", SectionKind.EVIDENCE, "What it found"),
                            new Label("Evidence", SectionKind.EVIDENCE, "Where, as path:line"))),
            new Part(
                    "Root Cause Analysis",
                    SectionKind.CAUSE,
                    true,
                    false,
                    List.of(
                            new Label("Root Cause", SectionKind.CAUSE, "The one cause, with its path:line"),
                            new Label("Contributing Factors", SectionKind.CAUSE, "What made it possible or worse"),
                            new Label("Evidence Chain", SectionKind.EVIDENCE, "The steps from cause to symptom"))),
            new Part(
                    "Impact Assessment",
                    SectionKind.IMPACT,
                    false,
                    false,
                    List.of(
                            new Label("Direct Effects", SectionKind.IMPACT, "Who or what is harmed, and how much"),
                            new Label("Side Effects & Warnings", SectionKind.IMPACT, "What else to watch"),
                            RISK_LEVEL)),
            SOLUTIONS,
            new Part(
                    "Agents Used",
                    SectionKind.OTHER,
                    false,
                    false,
                    List.of(
                            new Label("Primary Investigator", SectionKind.OTHER, "The agent that found the cause"),
                            new Label("Supporting Agents", SectionKind.OTHER, "The others that were asked"),
                            new Label("Unused Agents", SectionKind.OTHER, "Those that were not"))));

    private PluginFormat() {}
}
