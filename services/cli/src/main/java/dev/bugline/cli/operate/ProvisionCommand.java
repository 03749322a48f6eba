package dev.bugline.cli.operate;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bugline.cli.runtime.Environment;
import dev.bugline.cli.runtime.ExitStatus;
import dev.bugline.cli.runtime.SettingsOptions;
import dev.bugline.cli.runtime.Stages;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.platform.kafka.Cluster;
import dev.bugline.platform.kafka.TopicSetup;
import dev.bugline.platform.serde.EventSerde;
import dev.bugline.platform.settings.KafkaSettings;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.stage.Stage;
import dev.bugline.platform.stage.StreamsWorker;
import dev.bugline.schemas.Topic;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Lists what Bugline needs on a cluster where applications may create nothing. It connects to nothing. */
@Command(
        name = "provision",
        description = "Print every topic, group, transactional id, ACL and subject that Bugline needs.")
public final class ProvisionCommand implements Callable<Integer> {
    @Option(names = "--json", description = "Print one JSON document, with each subject's schema.")
    private boolean json;

    @Mixin
    private SettingsOptions options;

    @Override
    public Integer call() {
        Environment environment = options.load();
        ObjectNode needs = needs(environment.settings());
        Terminal terminal = environment.terminal();
        if (json) {
            terminal.out().println(needs.toPrettyString());
            return ExitStatus.DONE;
        }
        section(
                terminal,
                "Topics (partitions, replicas, configuration)",
                needs.path("topics"),
                topic -> "%-42s %4d %d  %s"
                        .formatted(
                                topic.path("name").asText(),
                                topic.path("partitions").asInt(),
                                topic.path("replicas").asInt(),
                                topic.path("configs").properties().stream()
                                        .map(pair -> pair.getKey() + "="
                                                + pair.getValue().asText())
                                        .collect(Collectors.joining(" "))));
        section(terminal, "Consumer groups", needs.path("groups"), JsonNode::asText);
        section(terminal, "Transactional ids, by prefix", needs.path("transactional_id_prefixes"), JsonNode::asText);
        section(
                terminal,
                "ACLs",
                needs.path("acls"),
                acl -> "%-16s prefixed %s  %s"
                        .formatted(
                                acl.path("resource").asText(),
                                acl.path("prefix").asText(),
                                acl.path("operations")
                                        .valueStream()
                                        .map(JsonNode::asText)
                                        .collect(Collectors.joining(", "))));
        section(
                terminal,
                "Subjects (--json gives their schemas)",
                needs.path("subjects"),
                subject -> subject.path("name").asText());
        terminal.note("Then run with %s=false and %s=false."
                .formatted(KafkaSettings.CREATE_TOPICS.variable(), KafkaSettings.REGISTER.variable()));
        return ExitStatus.DONE;
    }

    private static void section(Terminal terminal, String title, JsonNode items, Function<JsonNode, String> line) {
        terminal.print(title);
        items.forEach(item -> terminal.print("  " + line.apply(item)));
        terminal.print("");
    }

    private static ObjectNode needs(Settings settings) {
        String prefix = settings.get(KafkaSettings.PREFIX);
        int partitions = settings.find(KafkaSettings.PARTITIONS).orElse(KafkaSettings.CLUSTER_PARTITIONS);
        ObjectNode needs = JsonNodeFactory.instance.objectNode();
        ArrayNode topics = needs.putArray("topics");
        ArrayNode groups = needs.putArray("groups");
        ArrayNode transactions =
                needs.putArray("transactional_id_prefixes").add(prefix + Cluster.COMMAND_TRANSACTIONS + "-");
        ArrayNode acls = needs.putArray("acls");
        ArrayNode subjects = needs.putArray("subjects");
        for (Topic topic : Topic.values()) {
            addTopic(topics, prefix + topic.suffix(), topic.spread() ? partitions : 1, topic);
            topic.schemas()
                    .forEach(schema -> subjects.addObject()
                            .put("name", EventSerde.subject(prefix, topic, schema))
                            .put("schema", schema.toString()));
        }
        for (Stage stage : Stages.all()) {
            stage.stores()
                    .forEach(store -> addTopic(
                            topics, prefix + StreamsWorker.changelog(stage, store), partitions, stage.input()));
            groups.add(prefix + stage.name());
            transactions.add(prefix + stage.name() + "-");
        }
        addAcl(acls, "Topic", prefix, "Read", "Write", "Describe", "DescribeConfigs");
        addAcl(acls, "Group", prefix, "Read", "Describe");
        addAcl(acls, "TransactionalId", prefix, "Write", "Describe");
        return needs;
    }

    private static void addTopic(ArrayNode topics, String name, int partitions, Topic keptLike) {
        ObjectNode configs = topics.addObject()
                .put("name", name)
                .put("partitions", partitions)
                .put("replicas", TopicSetup.REPLICAS)
                .putObject("configs");
        TopicSetup.configuration(keptLike, TopicSetup.REPLICAS).forEach(configs::put);
    }

    private static void addAcl(ArrayNode acls, String resource, String prefix, String... operations) {
        Stream.of(operations)
                .forEach(acls.addObject()
                        .put("resource", resource)
                        .put("prefix", prefix)
                        .putArray("operations")::add);
    }
}
