package dev.bugline.duplicates;

import static dev.bugline.platform.settings.Setting.Trait.DECISIVE;
import static dev.bugline.platform.settings.Setting.Trait.SHAREABLE;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.google.common.io.Resources;
import dev.bugline.duplicates.domain.Policy;
import dev.bugline.duplicates.domain.similarity.Ranker;
import dev.bugline.platform.settings.Layer;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How repeats of fixed tickets and similar reports are treated. */
public final class DuplicateSettings {
    public static final Setting<Duration> GRACE = Setting.of(
                    "duplicates.grace",
                    Duration.class,
                    "How long a fix may take to be deployed. A repeat that occurs later than this after it is a regression.")
            .withDefault(Duration.ofDays(1))
            .with(DECISIVE, SHAREABLE);

    public static final Setting<Boolean> REOPEN = Setting.of(
                    "duplicates.reopen",
                    Boolean.class,
                    "Whether a regression reopens the fixed ticket. Otherwise it gets a new, linked one.")
            .withDefault(false)
            .with(DECISIVE, SHAREABLE);

    public static final Setting<Boolean> HOLD = Setting.of(
                    "duplicates.hold",
                    Boolean.class,
                    "Whether a report that may be related to an earlier one waits for `bugline review`. Otherwise its ticket lists them.")
            .withDefault(false)
            .with(DECISIVE, SHAREABLE);

    public static final Setting<Double> THRESHOLD = Setting.of(
                    "duplicates.threshold",
                    Double.class,
                    "The least score at which a candidate counts as possibly related. It never causes a merge.")
            .withDefault(0.08)
            .mustBe("from 0 to 1", chance -> chance >= 0 && chance <= 1)
            .with(DECISIVE, SHAREABLE);

    public static final Setting<Map<String, Double>> WEIGHTS = Setting.of(
                    "duplicates.weights",
                    new TypeReference<Map<String, Double>>() {},
                    "Ranking weights in place of the built-in ones, as `bugline eval duplicates --fit` writes them.")
            .mustBe("a number for each of " + String.join(", ", Ranker.WEIGHTS), DuplicateSettings::complete)
            .with(DECISIVE, SHAREABLE);

    public static final List<Setting<?>> ALL = List.of(GRACE, REOPEN, HOLD, THRESHOLD, WEIGHTS);

    private DuplicateSettings() {}

    static Policy policy(Settings settings) {
        return new Policy(
                settings.get(GRACE),
                settings.get(REOPEN),
                settings.get(HOLD),
                settings.get(THRESHOLD),
                new Ranker(settings.find(WEIGHTS).orElseGet(DuplicateSettings::builtInWeights)));
    }

    /** The resource is a settings file, exactly as the fitting command wrote it. */
    private static Map<String, Double> builtInWeights() {
        try (InputStream in =
                Resources.getResource(DuplicateSettings.class, "weights.yaml").openStream()) {
            Layer layer = Layer.of("the built-in weights", true, new YAMLMapper().readTree(in), ALL);
            return Settings.resolve(ALL, List.of(layer)).get(WEIGHTS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean complete(Map<String, Double> weights) {
        return weights.keySet().equals(Set.copyOf(Ranker.WEIGHTS))
                && weights.values().stream().allMatch(weight -> weight != null && Double.isFinite(weight));
    }
}
