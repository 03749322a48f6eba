package dev.bugline.console;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import dev.bugline.events.Condition;
import dev.bugline.platform.domain.Connector;
import dev.bugline.platform.domain.Words;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.stage.Pulse;
import dev.bugline.platform.stage.Stage;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpStatus;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.List;
import java.util.function.Supplier;

/** Health, readiness and metrics of one process. They need no token, so they show no text of a report or of a failure. */
public final class Probes {
    private final Cluster cluster;
    private final List<Stage> stages;
    private final List<Pulse> pulses;
    private final Supplier<PrometheusMeterRegistry> registry = Suppliers.memoize(this::register);

    /** The stages are those of this process that read a topic. */
    public Probes(Cluster cluster, List<Stage> stages, List<Pulse> pulses) {
        this.cluster = cluster;
        this.stages = stages;
        this.pulses = pulses;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/healthz", request -> Replies.json(request, HttpStatus.OK, conditions()));
        routes.get(
                "/readyz",
                request ->
                        Replies.json(request, ready() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE, conditions()));
        routes.get(
                "/metrics",
                request -> request.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(registry.get().scrape()));
    }

    /** A Jira that is down must not take the API out of a load balancer: reports are accepted and drafted meanwhile. */
    private boolean ready() {
        return pulses.stream().map(Pulse::now).allMatch(beat -> switch (beat.getCondition()) {
            case READY, OFF -> true;
            case BLOCKED -> beat.getStage().equals(Connector.STAGE);
            case STARTING, PAUSED, DRAINED, STOPPED -> false;
        });
    }

    private JsonNode conditions() {
        ObjectNode conditions = JsonNodeFactory.instance.objectNode();
        pulses.stream()
                .map(Pulse::now)
                .forEach(beat -> conditions.put(beat.getEnvelope().getWorker(), Words.lower(beat.getCondition())));
        return conditions;
    }

    private PrometheusMeterRegistry register() {
        PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        new JvmMemoryMetrics().bindTo(meters);
        new ProcessorMetrics().bindTo(meters);
        for (Pulse pulse : pulses) {
            Tags tags = Tags.of(
                    "stage",
                    pulse.now().getStage(),
                    "worker",
                    pulse.now().getEnvelope().getWorker());
            FunctionCounter.builder("bugline.records", pulse, Pulse::records)
                    .description("Records that the worker has read")
                    .tags(tags)
                    .register(meters);
            FunctionCounter.builder("bugline.dead.letters", pulse, Pulse::deadLetters)
                    .description("Records that it could not process")
                    .tags(tags)
                    .register(meters);
            for (Condition condition : Condition.values()) {
                Gauge.builder("bugline.worker.condition", () -> pulse.now().getCondition() == condition ? 1 : 0)
                        .description("1 for the worker's present condition")
                        .tags(tags.and("condition", Words.lower(condition)))
                        .register(meters);
            }
        }
        for (Stage stage : stages) {
            Gauge.builder("bugline.stage.lag", () -> Records.unread(cluster, stage.input(), stage.name()))
                    .description("Records that the stage, with all its workers, has yet to take")
                    .tag("stage", stage.name())
                    .register(meters);
        }
        return meters;
    }
}
