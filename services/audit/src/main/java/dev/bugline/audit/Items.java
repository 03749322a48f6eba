package dev.bugline.audit;

import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.intake.domain.Item;

/** What can be said of an item as soon as intake has read it. */
public final class Items {
    private Items() {}

    public static Outcome outcome(Item item) {
        if (item instanceof Item.Accepted accepted) {
            return Outcome.undecided(
                    accepted.report().getId(), item.source(), accepted.report().getSourceId(), Status.PENDING, null);
        }
        if (item instanceof Item.Skipped skipped) {
            return Outcome.undecided(null, item.source(), skipped.sourceId(), Status.SKIPPED, skipped.reason());
        }
        Item.Refused refused = (Item.Refused) item;
        return Outcome.undecided(null, item.source(), refused.sourceId(), Status.REJECTED, refused.reason());
    }
}
