package dev.bugline.jira.client;

import com.google.common.collect.ImmutableMap;
import dev.bugline.events.FollowUpKind;
import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.Finding;
import dev.bugline.jira.domain.Jql;
import dev.bugline.jira.domain.ScreenFindings;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Finds, by reading alone, what would make tickets or their follow-ups fail. */
public final class Checkup {
    /** What is lost without each permission that filing itself can do without. */
    private static final ImmutableMap<String, String> USES = ImmutableMap.of(
            "ADD_COMMENTS", "repeats cannot be added to a ticket",
            "EDIT_OWN_COMMENTS", "the count of repeats cannot be updated",
            "LINK_ISSUES", "regressions and duplicates cannot be linked",
            "CREATE_ATTACHMENTS", "the whole of a long text cannot be attached",
            "TRANSITION_ISSUES", "tickets cannot be reopened");

    private Checkup() {}

    /** Ends at the first fault that makes the rest unknowable. */
    public static List<Finding> of(Settings settings, Wire wire) {
        List<Finding> findings = new ArrayList<>();
        try {
            Login.Session session = Login.open(settings, wire);
            findings.add(Finding.ok("Signed in to %s at %s as %s."
                    .formatted(
                            session.api().isCloud() ? "Jira Cloud" : "Jira Data Center",
                            Destination.site(settings.get(JiraTarget.URL)),
                            session.account().path("displayName").asText())));
            examine(Jira.over(session, settings, wire, ScrubSettings.scrubber(settings)), findings::add);
        } catch (BuglineException failure) {
            findings.add(Finding.fault(String.valueOf(failure.getMessage())));
        }
        return findings.stream().distinct().toList();
    }

    private static void examine(Jira jira, Consumer<Finding> findings) {
        String project = jira.destination().project();
        findings.accept(Finding.ok("This account may file to %s, whose search finds %s."
                .formatted(project, Words.count(jira.search().count(Jql.project(project)), "issue"))));
        for (String permission : jira.setup().lacking(USES.keySet().asList())) {
            String text = "This account lacks the permission %s, so %s. Ask a project administrator for it."
                    .formatted(permission, USES.get(permission));
            findings.accept(permission.equals("TRANSITION_ISSUES") ? Finding.warning(text) : Finding.fault(text));
        }
        jira.setup()
                .screens(Instant.EPOCH)
                .forEach((kind, screen) -> ScreenFindings.of(kind, screen).forEach(findings));
        if (jira.writes().linkType(FollowUpKind.LINK_RELATES).isEmpty()) {
            findings.accept(Finding.warning(
                    "The site has no link type for regressions. Set %s.".formatted(JiraSettings.RELATES_LINK.name())));
        }
        if (!jira.api().get("attachment/meta").path("enabled").asBoolean(true)) {
            findings.accept(Finding.warning(
                    "Attachments are off, so text past Jira's limit is cut without its whole attached."));
        }
    }
}
