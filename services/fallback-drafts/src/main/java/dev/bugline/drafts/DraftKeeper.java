package dev.bugline.drafts;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.bugline.events.DraftRetired;
import dev.bugline.events.DraftWritten;
import dev.bugline.events.Filing;
import dev.bugline.events.Heartbeat;
import dev.bugline.platform.domain.Connector;
import dev.bugline.platform.domain.Drafts;
import dev.bugline.platform.domain.Filings;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.kafka.Roster;
import dev.bugline.platform.settings.HomePaths;
import dev.bugline.platform.stage.Outgoing;
import dev.bugline.platform.stage.Reconciler;
import dev.bugline.platform.stage.StageContext;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Makes the folder match the filings. */
final class DraftKeeper implements Reconciler {
    private static final int DRAFTS_A_ROUND = 500;

    /** Each draft waits for the disk, which takes several as quickly as one. */
    private static final int WRITERS = 8;

    private final StageContext context;
    private final DraftFolder folder;
    private final Instant startedAt = Instant.now();
    private final ExecutorService writers = Executors.newFixedThreadPool(
            WRITERS,
            new ThreadFactoryBuilder()
                    .setNameFormat("drafts-%d")
                    .setDaemon(true)
                    .build());

    DraftKeeper(StageContext context, Path folder) {
        this.context = context;
        this.folder = new DraftFolder(folder);
    }

    @Override
    public boolean reconcile(View view) {
        if (context.pulse().paused()) {
            retireUnrecorded(view);
            return false;
        }
        Optional<String> outage = outage();
        List<CompletableFuture<Outgoing>> changes = new ArrayList<>();
        for (Filing filing : view.unfinished()) {
            if (changes.size() == DRAFTS_A_ROUND) {
                break;
            }
            if (Filings.waiting(filing)) {
                Drafts.reason(filing, outage)
                        .ifPresent(reason ->
                                changes.add(CompletableFuture.supplyAsync(() -> write(filing, reason), writers)));
            } else {
                changes.add(CompletableFuture.supplyAsync(() -> retire(filing), writers));
            }
        }
        retireUnrecorded(view);
        try {
            if (!changes.isEmpty()) {
                view.commit(changes.stream().map(CompletableFuture::join).toList());
            }
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        context.pulse().ready();
        return !changes.isEmpty();
    }

    /** A connector that starts with this worker gets time to be heard. */
    private Optional<String> outage() {
        List<Heartbeat> publishers = context.roster().alive(Connector.STAGE);
        boolean tooEarlyToTell =
                publishers.isEmpty() && startedAt.plus(Roster.SILENCE).isAfter(Instant.now());
        return tooEarlyToTell ? Optional.empty() : Connector.outage(publishers);
    }

    /** The log knows nothing of a draft that was written just before a crash, or from a data folder that is gone. */
    private void retireUnrecorded(View view) {
        view.changed().stream()
                .filter(folder::holds)
                .flatMap(problemId -> view.find(problemId).stream())
                .filter(filing -> filing.getDraft() == null && filing.getFiled() != null && !Filings.waiting(filing))
                .forEach(folder::retire);
    }

    private Outgoing write(Filing filing, String reason) {
        Stamper stamper = context.stamps().first();
        Path file = folder.write(filing, reason, stamper.now());
        return new Outgoing(
                Topic.TICKETS,
                new DraftWritten(
                        stamper.next(), filing.getProblemId(), HomePaths.contract(file), filing.getRevision(), reason));
    }

    private Outgoing retire(Filing filing) {
        folder.retire(filing);
        return new Outgoing(
                Topic.TICKETS, new DraftRetired(context.stamps().first().next(), filing.getProblemId()));
    }

    @Override
    public void close() {
        writers.shutdown();
    }
}
