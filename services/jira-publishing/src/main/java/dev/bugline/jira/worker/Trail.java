package dev.bugline.jira.worker;

import dev.bugline.jira.client.IssueWrites;
import dev.bugline.jira.domain.JiraFailure;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What this start of the worker knows about one ticket on its way, beyond what the log says. */
final class Trail {
    /** Where the ticket is. */
    enum Place {
        /** It may be sent, unless the log holds an attempt of an earlier start. */
        WAITING,
        /** In a call that has not ended. */
        SENDING,
        /** Jira said that it made it, so it is never sent again. */
        CREATED,
        /** Its call failed, and it may exist. */
        IN_DOUBT
    }

    Place place = Place.WAITING;
    /** Whether the description that was sent was cut; null until this start has sent it. */
    @Nullable
    Boolean cut;

    int batchLimit = IssueWrites.LARGEST_BATCH;
    int failures;
    /** How many tickets had been filed when this one first failed by itself. */
    long filedBefore = Long.MAX_VALUE;

    @Nullable
    JiraFailure failure;

    Instant endedAt = Instant.EPOCH;
    /** The version of the table in which its marker was last looked for. */
    long lookedInVersion = -1;
}
