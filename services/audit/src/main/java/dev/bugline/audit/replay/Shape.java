package dev.bugline.audit.replay;

import dev.bugline.events.Envelope;
import dev.bugline.platform.domain.Events;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.avro.specific.SpecificRecord;

/** An event without its bulk: enough to say which of its fields differ. */
record Shape(String type, Envelope envelope, Map<String, Integer> fields) {
    /** What no offline step can give again, and the log therefore records. */
    private static final Set<String> RECORDED_FIELDS = Set.of("envelope", "consultation");

    static Shape of(SpecificRecord event) {
        Map<String, Integer> fields = new LinkedHashMap<>();
        event.getSchema().getFields().stream()
                .filter(field -> !RECORDED_FIELDS.contains(field.name()))
                .forEach(field -> fields.put(field.name(), Objects.hashCode(event.get(field.pos()))));
        return new Shape(event.getSchema().getName(), Events.envelope(event), fields);
    }

    /** Events of different problems are in different partitions, so their order is not recorded, and not compared. */
    static Optional<String> difference(List<Shape> before, List<Shape> now) {
        if (!types(before).equals(types(now))) {
            return Optional.of("the log has %s and the replay gives %s".formatted(types(before), types(now)));
        }
        List<String> changed = new ArrayList<>();
        for (Shape shape : now) {
            List<Shape> alike = before.stream()
                    .filter(other -> other.type.equals(shape.type))
                    .toList();
            if (alike.stream().noneMatch(other -> other.fields.equals(shape.fields))) {
                shape.fields.forEach((name, hash) -> {
                    if (!hash.equals(alike.get(0).fields.get(name))) {
                        changed.add(shape.type + "." + name);
                    }
                });
            }
        }
        return changed.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", changed) + " differs");
    }

    private static List<String> types(List<Shape> shapes) {
        return shapes.stream().map(Shape::type).sorted().toList();
    }
}
