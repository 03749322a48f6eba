package dev.bugline.intake.domain.sources;

import com.google.common.collect.ImmutableList;
import dev.bugline.intake.domain.Texts;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of a row, with the names that they go by in a table, a JSON object or front matter, the best first. */
public enum Column {
    ID(
            "id, issue key, clave de incidencia, key, clave, bug id, ticket id, ticket, number, ref, reference, issue id, id de la incidencia"),
    TITLE(
            "title, summary, subject, titulo, resumen, asunto, bug title, issue title, short description, name, issue, bug, problem, problema"),
    BODY(
            "body, description, descripcion, details, detalles, detalle, bug description, issue description, text, content, cuerpo"),
    CREATED(
            "created, created at, creada, creado, date, fecha, created date, creation date, created on, date reported, reported on, reported, opened, fecha de creacion, timestamp"),
    RATING("priority, prioridad, severity, severidad, gravedad, urgency"),
    TYPE("issue type, tipo de incidencia, work type, work item type, type, tipo, kind"),
    STATUS("status, state, estado"),
    STATUS_CATEGORY("status category, categoria de estado"),
    RESOLUTION("resolution, resolucion"),
    LABELS("labels, label, tags, etiquetas"),
    COMPONENTS("components, component s, component, componentes, componente"),
    COMMENT("comment, comments, comentario, comentarios"),
    LINK("url, link, enlace"),
    REPOSITORY("repository");

    /** A column, and how far down its list of names the one that was used stands. */
    public record Named(Column column, int rank) {}

    private static final Map<String, Named> BY_NAME = new HashMap<>();

    static {
        for (Column column : values()) {
            for (int rank = 0; rank < column.names.size(); rank++) {
                BY_NAME.put(column.names.get(rank).replace(" ", ""), new Named(column, rank));
            }
        }
    }

    private final ImmutableList<String> names;

    Column(String names) {
        this.names = ImmutableList.copyOf(Texts.entries(names));
    }

    /** Letter case, accents, spaces and punctuation do not matter. */
    public static @Nullable Named named(String name) {
        return BY_NAME.get(Texts.key(name).replace(" ", ""));
    }
}
