package dev.bugline.analysis;

import dev.bugline.events.Analysis;
import dev.bugline.events.Channel;
import dev.bugline.events.Citation;
import dev.bugline.events.Frame;
import dev.bugline.events.Origin;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportReceived;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import dev.bugline.platform.domain.Provenance;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.Stamps;
import dev.bugline.schemas.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The stage's step with no broker. */
final class Desk implements AutoCloseable {
    static final Stamps STAMPS = new Stamps(new Provenance("test", "1", "test"));

    static {
        // Loading the catalogue makes Avro trust the generated classes.
        Topic.REPORTS_RECEIVED.schemas();
    }

    final Step step;

    Desk(Path scratch) {
        this(scratch, Map.of());
    }

    Desk(Path scratch, Map<String, ?> repositories) {
        AnalysisStage stage = new AnalysisStage();
        step = stage.offline(Settings.of(stage.settings(), Map.of("repositories", repositories)), scratch);
    }

    static Report.Builder report(String title, String body) {
        return Report.newBuilder()
                .setId("r-1")
                .setFormat("markdown")
                .setTitle(title)
                .setBody(body);
    }

    static Report.Builder citing(String path, Integer line) {
        return report("Fault", "").setCitations(List.of(new Citation(path, line, null)));
    }

    static Report.Builder tracing(String runtime, String body, Frame... frames) {
        return report("Fault", body)
                .setTraces(List.of(new Trace(runtime, List.of(new Thrown("Error", "", List.of(frames))))));
    }

    static Origin origin(Object repository) {
        return Origin.newBuilder()
                .setChannel(Channel.FILE)
                .setSource("report.md")
                .setRepository(repository == null ? null : repository.toString())
                .setDraftOnly(true)
                .build();
    }

    Analysis analyse(Object repository, Report.Builder report) {
        ReportReceived event = new ReportReceived(STAMPS.first().next(), origin(repository), report.build());
        return ((ReportAnalysed)
                        step.apply(event, STAMPS.after(event.getEnvelope())).get(0))
                .getAnalysis();
    }

    @Override
    public void close() {
        step.close();
    }
}
