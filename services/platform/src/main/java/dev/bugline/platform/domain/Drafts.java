package dev.bugline.platform.domain;

import dev.bugline.events.Filing;
import java.util.Optional;

/** What a filing asks of the drafts folder. */
public final class Drafts {
    private Drafts() {}

    /** Whether the folder would have to change if Jira were down: a draft is missing, outdated or no longer needed. */
    public static boolean outOfStep(Filing filing) {
        return Filings.waiting(filing) ? !Filings.drafted(filing) : filing.getDraft() != null;
    }

    /** Why a waiting filing needs a draft. Empty while it is simply on its way to Jira. */
    public static Optional<String> reason(Filing filing, Optional<String> outage) {
        if (!filing.getReleased()) {
            return Optional.of("No Jira was configured when it was submitted.");
        }
        return Filings.rejection(filing).map(why -> "Jira rejected it: " + why).or(() -> outage);
    }
}
