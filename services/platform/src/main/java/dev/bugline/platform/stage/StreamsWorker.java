package dev.bugline.platform.stage;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.domain.Step;
import dev.bugline.platform.kafka.Clients;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.EventKeys;
import dev.bugline.platform.kafka.Loop;
import dev.bugline.platform.kafka.Records;
import dev.bugline.platform.kafka.TopicSetup;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.schemas.Topic;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.CloseOptions;
import org.apache.kafka.streams.KafkaStreams;
import org.apache.kafka.streams.StreamsConfig;
import org.apache.kafka.streams.Topology;
import org.apache.kafka.streams.errors.StreamsUncaughtExceptionHandler.StreamThreadExceptionResponse;
import org.apache.kafka.streams.processor.Cancellable;
import org.apache.kafka.streams.processor.PunctuationType;
import org.apache.kafka.streams.processor.StreamPartitioner;
import org.apache.kafka.streams.processor.WallclockTimestampExtractor;
import org.apache.kafka.streams.processor.api.Processor;
import org.apache.kafka.streams.processor.api.ProcessorContext;
import org.apache.kafka.streams.processor.api.Record;
import org.apache.kafka.streams.state.StoreBuilder;
import org.jspecify.annotations.Nullable;

/** Runs a stage as a Kafka Streams application under {@code exactly_once_v2}. */
public final class StreamsWorker {
    private static final String SOURCE = "source";
    private static final String STEP = "step";

    /** A commit costs several flushed writes in every later stage, so a busy stage makes few. An idle one commits at once. */
    private static final int COMMIT_INTERVAL_MILLIS = 500;

    private static final int LULL_MILLIS = 20;

    private StreamsWorker() {}

    /**
     * Starts the application, and starts it over after any failure.
     *
     * @param steps makes the step of one partition once its stores are restored; it is closed when the partition leaves.
     *     A dead letter does not undo a step's writes, so a step decides first and writes last.
     */
    public static Worker start(
            StageContext context,
            TransformingStage stage,
            List<StoreBuilder<?>> stores,
            Function<ProcessorContext<?, ?>, Step> steps) {
        if (!context.settings().get(KafkaSettings.CREATE_TOPICS)) {
            stage.stores()
                    .forEach(
                            store -> context.cluster().require(context.cluster().prefixed(changelog(stage, store))));
        }
        Topology topology = topology(context, stage, stores, steps);
        Loop loop = Loop.start(
                context.worker(),
                running -> run(context, topology, running),
                failure -> context.pulse().blocked(Failures.describe(Throwables.getRootCause(failure))));
        return loop::close;
    }

    /** The topic's name after the prefix. */
    public static String changelog(Stage stage, String store) {
        return stage.name() + "-" + store + "-changelog";
    }

    private static void run(StageContext context, Topology topology, BooleanSupplier running) {
        CompletableFuture<Throwable> failure = new CompletableFuture<>();
        KafkaStreams streams = new KafkaStreams(topology, new StreamsConfig(properties(context)));
        try {
            streams.setUncaughtExceptionHandler(thrown -> {
                failure.complete(thrown);
                return StreamThreadExceptionResponse.SHUTDOWN_CLIENT;
            });
            streams.setStateListener((state, before) -> {
                if (state == KafkaStreams.State.RUNNING) {
                    context.pulse().ready();
                }
            });
            streams.start();
            while (running.getAsBoolean() && !failure.isDone()) {
                boolean paused = context.pulse().paused();
                if (paused && !streams.isPaused()) {
                    streams.pause();
                } else if (!paused && streams.isPaused()) {
                    streams.resume();
                }
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(25));
            }
        } finally {
            streams.close(CloseOptions.timeout(Duration.ofSeconds(15))
                    .withGroupMembershipOperation(CloseOptions.GroupMembershipOperation.LEAVE_GROUP));
        }
        if (failure.isDone()) {
            throw new KafkaException(failure.join());
        }
    }

    private static Map<String, Object> properties(StageContext context) {
        Map<String, Object> tuning = new HashMap<>(Clients.TRANSACTION_TUNING);
        tuning.putAll(Clients.CONSUMER_TUNING);
        tuning.put(StreamsConfig.COMMIT_INTERVAL_MS_CONFIG, COMMIT_INTERVAL_MILLIS);
        tuning.put(StreamsConfig.POLL_MS_CONFIG, LULL_MILLIS);
        tuning.put(StreamsConfig.REPLICATION_FACTOR_CONFIG, context.cluster().replicas());
        Map<String, Object> properties = context.cluster().clients().properties(tuning);
        properties.put(StreamsConfig.APPLICATION_ID_CONFIG, context.cluster().prefixed(context.stage()));
        properties.put(StreamsConfig.PROCESSING_GUARANTEE_CONFIG, StreamsConfig.EXACTLY_ONCE_V2);
        properties.put(
                StreamsConfig.STATE_DIR_CONFIG,
                context.folder().resolve("streams").toString());
        properties.put(StreamsConfig.DEFAULT_TIMESTAMP_EXTRACTOR_CLASS_CONFIG, WallclockTimestampExtractor.class);
        properties.put(StreamsConfig.mainConsumerPrefix(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG), context.worker());
        TopicSetup.configuration(Topic.TRIAGE_INPUTS, context.cluster().replicas())
                .forEach((name, value) -> properties.put(StreamsConfig.topicPrefix(name), value));
        return properties;
    }

    private static Topology topology(
            StageContext context,
            TransformingStage stage,
            List<StoreBuilder<?>> stores,
            Function<ProcessorContext<?, ?>, Step> steps) {
        Cluster cluster = context.cluster();
        Topology topology = new Topology()
                .addSource(
                        SOURCE,
                        Serdes.String().deserializer(),
                        Serdes.ByteArray().deserializer(),
                        cluster.name(stage.input()))
                .addProcessor(STEP, () -> new StepProcessor(context, stage, steps), SOURCE);
        stores.forEach(store -> topology.addStateStore(store, STEP));
        for (Topic topic : List.of(stage.output(), Topic.DEAD_LETTERS)) {
            topology.addSink(
                    cluster.name(topic),
                    cluster.name(topic),
                    Serdes.String().serializer(),
                    Serdes.ByteArray().serializer(),
                    new KeyPartitioner(),
                    STEP);
        }
        return topology;
    }

    private static final class KeyPartitioner implements StreamPartitioner<String, byte[]> {
        @Override
        @SuppressWarnings("removal") // Deprecated, yet still the interface's one abstract method.
        public Optional<Set<Integer>> partitions(String topic, String key, byte[] value, int count) {
            return Optional.of(Set.of(EventKeys.partition(key, count)));
        }
    }

    private static final class StepProcessor implements Processor<String, byte[], String, byte[]> {
        private final StageContext context;
        private final TransformingStage stage;
        private final Function<ProcessorContext<?, ?>, Step> steps;
        private @Nullable ProcessorContext<String, byte[]> task;
        private @Nullable Step step;
        private @Nullable Cancellable lullWatch;
        private boolean busy;

        StepProcessor(StageContext context, TransformingStage stage, Function<ProcessorContext<?, ?>, Step> steps) {
            this.context = context;
            this.stage = stage;
            this.steps = steps;
        }

        @Override
        public void init(ProcessorContext<String, byte[]> newTask) {
            task = newTask;
            step = steps.apply(newTask);
        }

        @Override
        public void process(Record<String, byte[]> record) {
            ProcessorContext<String, byte[]> current = requireNonNull(task);
            busy = true;
            if (lullWatch == null) {
                lullWatch = current.schedule(
                        Duration.ofMillis(1), PunctuationType.WALL_CLOCK_TIME, now -> commitInLull(current));
            }
            String place = current.recordMetadata()
                    .map(origin -> Records.place(origin.topic(), origin.partition(), origin.offset()))
                    .orElseThrow();
            for (ProducerRecord<String, byte[]> result : DeadLetters.guard(
                    context, stage.input(), stage.output(), requireNonNull(step), place, record.value())) {
                current.forward(new Record<>(result.key(), result.value(), record.timestamp()), result.topic());
            }
        }

        /** The watch ends with the commit, since each punctuation would make Streams commit again while idle. */
        private void commitInLull(ProcessorContext<String, byte[]> current) {
            if (!busy && lullWatch != null) {
                current.commit();
                lullWatch.cancel();
                lullWatch = null;
            }
            busy = false;
        }

        @Override
        public void close() {
            lullWatch = null;
            if (step != null) {
                step.close();
                step = null;
            }
        }
    }
}
