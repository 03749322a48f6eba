package dev.bugline.analysis;

import com.google.common.base.Suppliers;
import dev.bugline.events.Analysis;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportReceived;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.domain.Stamper;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.settings.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;

/** Safe for many threads. Loads neither git nor an index until a report names a repository. */
final class AnalysisStep implements Step {
    private final Supplier<Analyst> analyst;
    private volatile boolean used;

    AnalysisStep(Settings settings, Scrubber scrubber, Path folder) {
        this.analyst = Suppliers.memoize(() -> {
            used = true;
            return new Analyst(settings.get(AnalysisStage.REPOSITORIES), scrubber, folder);
        });
    }

    @Override
    public List<SpecificRecord> apply(SpecificRecord event, Stamper stamper) {
        if (!(event instanceof ReportReceived received)) {
            return List.of();
        }
        String repository = received.getOrigin().getRepository();
        Analysis analysis = repository == null
                ? Analysis.newBuilder().build()
                : analyst.get().analyse(repository, received.getReport());
        return List.of(ReportAnalysed.newBuilder()
                .setEnvelope(stamper.next())
                .setScope(Events.DEFAULT_SCOPE)
                .setOrigin(received.getOrigin())
                .setReport(received.getReport())
                .setAnalysis(analysis)
                .build());
    }

    @Override
    public void close() {
        if (used) {
            analyst.get().close();
        }
    }
}
