package dev.bugline.jira.worker;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.bugline.events.IssueRef;
import dev.bugline.events.TicketFormatted;
import dev.bugline.jira.client.Jira;
import dev.bugline.jira.domain.CreateScreen;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.worker.Errand.Done;
import dev.bugline.jira.worker.Errand.Write;
import dev.bugline.platform.domain.Footers;
import dev.bugline.platform.domain.Ids;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Attaches the whole of a text that was too long for Jira. Safe for many threads. */
final class Attachments {
    private static final Logger LOG = LoggerFactory.getLogger(Attachments.class);

    /** Uploads that were made or refused. Jira may be slow to list the former, and never lists the latter. */
    private final Cache<String, Boolean> ended =
            CacheBuilder.newBuilder().maximumSize(1_000).build();

    Errand of(Jira jira, IssueRef issue, TicketFormatted formatted) {
        return since -> CreateScreen.description(formatted, jira.api().deployment(), jira.textLimit())
                        .cut()
                ? upload(jira, issue, "description", Footers.description(formatted))
                        .orElse(Done.PLAIN)
                : Done.PLAIN;
    }

    /** Empty when nothing is left to do. The file's name follows from its text, and is how it is known again. */
    Optional<Errand.Next> upload(Jira jira, IssueRef issue, String what, String text) {
        String name = Ids.of("full-" + what, text).substring(0, what.length() + 14) + ".md";
        String key = issue.getId() + "/" + name;
        if (ended.getIfPresent(key) != null || jira.writes().hasAttachment(issue.getId(), name)) {
            return Optional.empty();
        }
        return Optional.of(new Write(deadline -> {
            try {
                jira.writes().attach(issue.getId(), name, text, deadline);
            } catch (JiraFailure failure) {
                if (!failure.is(JiraFailure.Effect.REJECTED)) {
                    throw failure;
                }
                giveUp(issue, failure.reason());
            }
            ended.put(key, true);
            return Optional.empty();
        }));
    }

    /** The shortened text is still worth more in Jira than a draft of the whole. */
    static void giveUp(IssueRef issue, String reason) {
        LOG.warn(
                "A text on {} is cut short, and Jira would not take the whole as an attachment: {}",
                issue.getKey(),
                reason);
    }
}
