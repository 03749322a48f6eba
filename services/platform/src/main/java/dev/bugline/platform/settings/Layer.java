package dev.bugline.platform.settings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.bugline.platform.domain.BuglineException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** The settings that one source gives, by name and not yet converted. */
public record Layer(String source, Map<String, JsonNode> values) {

    /** From nested or dotted names. An untrusted source, such as a file in the repository, may set only what is shareable. */
    public static Layer of(String source, boolean trusted, Object tree, Collection<Setting<?>> declared) {
        Map<String, Setting<?>> byName = new TreeMap<>();
        declared.forEach(setting -> byName.put(setting.name(), setting));
        Map<String, JsonNode> values = new HashMap<>();
        collect(source, "", Values.tree(tree), byName, values);
        for (Setting<?> setting : declared) {
            if (!trusted && values.containsKey(setting.name()) && !setting.is(Setting.Trait.SHAREABLE)) {
                throw new BuglineException(
                        "%s: a file inside the repository may not set %s. Set %s, or put it in your own settings file."
                                .formatted(source, setting.name(), setting.variable()));
            }
        }
        return new Layer(source, values);
    }

    public static Layer ofFile(Path file, boolean trusted, Collection<Setting<?>> declared) {
        return of(file.toString(), trusted, Values.readYaml(file), declared);
    }

    /** An empty variable counts as unset, as CI systems pass a missing secret that way. */
    public static Layer ofEnvironment(Map<String, String> environment, Collection<Setting<?>> declared) {
        Map<String, JsonNode> values = new HashMap<>();
        for (Setting<?> setting : declared) {
            String text = environment.getOrDefault(setting.variable(), "").strip();
            if (!text.isEmpty()) {
                values.put(setting.name(), TextNode.valueOf(text));
            }
        }
        return new Layer("the environment", values);
    }

    private static void collect(
            String source, String name, JsonNode node, Map<String, Setting<?>> declared, Map<String, JsonNode> values) {
        if (node.isNull() || node.isMissingNode()) {
            return;
        }
        if (declared.containsKey(name)) {
            values.put(name, node);
        } else if (node.isObject()) {
            for (Map.Entry<String, JsonNode> member : node.properties()) {
                String key = member.getKey().strip().toLowerCase(Locale.ROOT).replace('_', '-');
                collect(source, name.isEmpty() ? key : name + "." + key, member.getValue(), declared, values);
            }
        } else if (name.isEmpty()) {
            throw new BuglineException(source + ": expected lines of the form \"name: value\".");
        } else {
            String group = name.substring(0, name.indexOf('.') + 1);
            List<String> near = declared.keySet().stream()
                    .filter(known -> known.startsWith(group))
                    .toList();
            String hint = group.isEmpty() || near.isEmpty()
                    ? "docs/settings.md lists them."
                    : "There are: " + String.join(", ", near) + ".";
            throw new BuglineException("%s: there is no setting %s. %s".formatted(source, name, hint));
        }
    }

    <T> T read(Setting<T> setting) {
        JsonNode node = requireNonNull(values.get(setting.name()));
        String subject = "%s (%s), from %s,".formatted(setting.name(), setting.variable(), source);
        boolean secret = setting.is(Setting.Trait.SECRET);
        String given = secret ? "" : ", not " + node;
        T value;
        try {
            value = Values.convert(node, setting);
        } catch (IllegalArgumentException e) {
            String detail = secret || !node.isContainerNode() ? given : ": " + e.getMessage();
            throw new BuglineException(
                    "%s must be %s%s".formatted(subject, Values.describe(setting.type()), detail), e);
        }
        if (!setting.check().test(value)) {
            throw new BuglineException("%s must be %s%s".formatted(subject, setting.requirement(), given));
        }
        return value;
    }
}
