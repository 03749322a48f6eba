package dev.bugline.duplicates.domain.identity;

import dev.bugline.platform.domain.Ids;

/** The ids of problems that no identity key names. Like those, they are markers in Jira and can never change. */
public final class ProblemIds {
    private ProblemIds() {}

    /** For a report that has no identity key, or that a person split off. */
    public static String ofReport(String scope, String reportId) {
        return Ids.of("p", scope, "report/1:" + reportId);
    }

    /** For a ticket that Bugline did not make. */
    public static String ofTicket(String scope, String key) {
        return Ids.of("p", scope, "ticket/1:" + key);
    }

    /** For the problem that carries on after an issue was fixed or deleted. */
    public static String after(String problemId, String issueId) {
        return Ids.of("p", problemId, "after/1:" + issueId);
    }
}
