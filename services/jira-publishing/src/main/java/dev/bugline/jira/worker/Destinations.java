package dev.bugline.jira.worker;

import com.google.common.base.Ascii;
import com.google.common.collect.Streams;
import dev.bugline.events.DestinationChosen;
import dev.bugline.jira.client.JiraSettings;
import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Settings;
import dev.bugline.schemas.Topic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The site and project that the log's tickets go to. Settings may point elsewhere only after a confirmation. */
public final class Destinations {

    private Destinations() {}

    /** Returns what the log has recorded, and fails if the settings differ from it and are not confirmed. */
    public static Optional<DestinationChosen> check(Cluster cluster, Settings settings) {
        String wanted = JiraSettings.destination(settings).address();
        Optional<DestinationChosen> recorded = read(cluster);
        String current = recorded.map(DestinationChosen::getAddress).orElse(wanted);
        if (!current.equals(wanted) && !settings.find(JiraSettings.CONFIRMED).equals(Optional.of(wanted))) {
            throw JiraFailure.unusable(
                    "Tickets have gone to %s, and the settings now point to %s. Confirm the change with `bugline init`."
                            .formatted(current, wanted));
        }
        return recorded;
    }

    /** For a command that leaves the filing to a running publisher: a ticket sent to the wrong project cannot be called back. */
    public static void refuseAnother(Cluster cluster, Settings settings) {
        read(cluster).map(DestinationChosen::getAddress).ifPresent(address -> {
            boolean otherSite = settings.find(JiraTarget.URL)
                    .filter(url -> !address.startsWith(Destination.site(url) + "/browse/"))
                    .isPresent();
            boolean otherProject = settings.find(JiraTarget.PROJECT)
                    .filter(key -> !address.endsWith("/" + Ascii.toUpperCase(key)))
                    .isPresent();
            if (otherSite || otherProject) {
                throw JiraFailure.unusable(
                        ("The running Bugline files to %s, and this command's settings name another %s."
                                        + " Nothing was submitted. Stop it first, or use another data folder.")
                                .formatted(address, otherSite ? "site" : "project"));
            }
        });
    }

    /** Records a first or a new destination, and marks what was filed before the last change. */
    static void record(Round round, Optional<DestinationChosen> recorded, Destination destination) {
        Optional<DestinationChosen> same =
                recorded.filter(chosen -> chosen.getAddress().equals(destination.address()));
        if (same.isEmpty()) {
            round.emit(
                    Topic.DESTINATIONS,
                    envelope -> DestinationChosen.newBuilder()
                            .setEnvelope(envelope)
                            .setScope(Events.DEFAULT_SCOPE)
                            .setAddress(destination.address())
                            .setPrevious(
                                    recorded.map(DestinationChosen::getAddress).orElse(null))
                            .build());
        }
        if (same.isEmpty() && recorded.isPresent()) {
            round.view().filedBefore(round.now()).forEach(round::leftBehind);
            // Their key would name an unrelated issue of the new site.
            round.view().unfinished().stream()
                    .filter(filing -> filing.getFiled() == null && filing.getIssueKey() != null)
                    .forEach(filing -> round.leftBehind(filing.getProblemId()));
        }
        same.filter(chosen -> chosen.getPrevious() != null)
                .ifPresent(chosen ->
                        round.view().filedBefore(chosen.getEnvelope().getAt()).forEach(round::leftBehind));
    }

    private static Optional<DestinationChosen> read(Cluster cluster) {
        List<DestinationChosen> choices = new ArrayList<>();
        Records.readAll(cluster, Topic.DESTINATIONS, (record, event) -> {
            if (event instanceof DestinationChosen chosen && chosen.getScope().equals(Events.DEFAULT_SCOPE)) {
                choices.add(chosen);
            }
        });
        return Streams.findLast(choices.stream());
    }
}
