package dev.bugline.intake.submit;

import com.google.common.base.Ascii;
import dev.bugline.events.Channel;
import dev.bugline.events.DeadLettered;
import dev.bugline.events.Envelope;
import dev.bugline.events.Origin;
import dev.bugline.events.Report;
import dev.bugline.events.ReportReceived;
import dev.bugline.events.ReportSkipped;
import dev.bugline.intake.domain.Item;
import java.util.Set;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/**
 * What all items of a submission share.
 *
 * @param repository for the items that name none
 * @param draftOnly whether no Jira is configured
 */
public record Sender(
        Channel channel, @Nullable String actor, @Nullable String repository, boolean draftOnly) {
    static final String STAGE = "intake";

    /** The item's event: ReportReceived, ReportSkipped or DeadLettered. */
    public SpecificRecord event(Item item, @Nullable String fileId, Envelope envelope) {
        if (item instanceof Item.Accepted accepted) {
            String named = accepted.repository() == null ? repository : accepted.repository();
            return new ReportReceived(
                    envelope, new Origin(channel, item.source(), fileId, named, draftOnly), accepted.report());
        }
        if (item instanceof Item.Skipped skipped) {
            Origin origin = new Origin(channel, item.source(), null, null, draftOnly);
            return new ReportSkipped(envelope, origin, skipped.sourceId(), skipped.title(), skipped.reason());
        }
        Item.Refused refused = (Item.Refused) item;
        return new DeadLettered(envelope, STAGE, item.source(), refused.reason(), refused.content());
    }

    /** An input may name only a configured repository, so that it cannot have any folder of this machine read. */
    public static Item checkRepository(Item item, Set<String> configured) {
        if (item instanceof Item.Accepted accepted
                && accepted.repository() != null
                && !configured.contains(accepted.repository())) {
            Report report = accepted.report();
            return new Item.Refused(
                    item.source(),
                    report.getSourceId(),
                    "names the repository '%s', which is not in the setting \"repositories\""
                            .formatted(Ascii.truncate(accepted.repository(), 100, "…")),
                    report.getTitle() + "\n\n" + report.getBody());
        }
        return item;
    }
}
