package dev.bugline.platform.settings;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bugline.platform.domain.BuglineException;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Turns what users write into typed values, and back. */
public final class Values {
    private static final Pattern DURATION = Pattern.compile("(\\d{1,9}) ?(ms|s|m|h|d)");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "ms", ChronoUnit.MILLIS,
            "s", ChronoUnit.SECONDS,
            "m", ChronoUnit.MINUTES,
            "h", ChronoUnit.HOURS,
            "d", ChronoUnit.DAYS);

    private static final ObjectMapper YAML = YAMLMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .enable(DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .propertyNamingStrategy(PropertyNamingStrategies.KEBAB_CASE)
            .addModule(new SimpleModule()
                    .addDeserializer(Duration.class, fromText(Values::duration))
                    .addDeserializer(Path.class, fromText(HomePaths::expand)))
            .build();

    private Values() {}

    public static Duration duration(String text) {
        Matcher parts = DURATION.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw new IllegalArgumentException("'" + text + "' is not a duration such as 500ms, 5s, 2m, 1h or 7d");
        }
        return Duration.of(Long.parseLong(parts.group(1)), requireNonNull(UNITS.get(parts.group(2))));
    }

    /** A duration as users write it, in the largest unit that divides it. */
    public static String format(Duration duration) {
        for (String unit : List.of("d", "h", "m", "s")) {
            long millis = requireNonNull(UNITS.get(unit)).getDuration().toMillis();
            if (!duration.isZero() && duration.toMillis() % millis == 0) {
                return duration.toMillis() / millis + unit;
            }
        }
        return duration.toMillis() + "ms";
    }

    /** A type in the words of an error message or the reference. */
    public static String describe(JavaType type) {
        if (type.isEnumType()) {
            return Arrays.stream(type.getRawClass().getEnumConstants())
                    .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (type.isCollectionLikeType()) {
            return "a list";
        }
        return switch (type.getRawClass().getSimpleName()) {
            case "Duration" -> "a duration such as 5s or 2m";
            case "Integer", "Long" -> "a whole number";
            case "Double" -> "a number";
            case "Boolean" -> "true or false";
            case "URI" -> "a URL";
            case "Path" -> "a path";
            case "String" -> "text";
            default -> "a mapping";
        };
    }

    public static JsonNode readYaml(Path file) {
        return read(file, YAML, "YAML");
    }

    static JsonNode readJson(Path file) {
        return read(file, new ObjectMapper(), "JSON");
    }

    private static JsonNode read(Path file, ObjectMapper mapper, String format) {
        try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
            return mapper.readTree(reader);
        } catch (JsonProcessingException e) {
            // The parser's full message quotes the line, which may hold a credential.
            String problem = e.getCause() instanceof MarkedYAMLException marked ? marked.getProblem() : firstLine(e);
            String line = e.getLocation() == null ? "" : ":" + e.getLocation().getLineNr();
            throw new BuglineException("%s%s: not valid %s: %s".formatted(file, line, format, problem), e);
        } catch (IOException e) {
            throw new BuglineException(
                    "%s: cannot be read (%s)".formatted(file, e.getClass().getSimpleName()), e);
        }
    }

    static JsonNode tree(Object value) {
        return value instanceof JsonNode node ? node : YAML.valueToTree(value);
    }

    /** A variable or flag gives a list or mapping in YAML's one-line form, as in {@code [a, b]}. */
    static <T> T convert(JsonNode node, Setting<T> setting) {
        JavaType type = setting.type();
        try {
            boolean structured = type.isContainerType() || type.isRecordType();
            boolean inline = structured && node.isTextual() && node.asText().matches("(?s)\\[.*]|\\{.*}");
            return YAML.treeToValue(inline ? YAML.readTree(node.asText()) : node, type);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(firstLine(e), e);
        }
    }

    private static String firstLine(JsonProcessingException e) {
        return e.getOriginalMessage().lines().findFirst().orElse("");
    }

    private static <T> JsonDeserializer<T> fromText(Function<String, T> parse) {
        return new JsonDeserializer<>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                return parse.apply(context.readValue(parser, String.class));
            }
        };
    }
}
