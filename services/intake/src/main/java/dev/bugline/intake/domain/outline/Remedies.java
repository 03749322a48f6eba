package dev.bugline.intake.domain.outline;

import dev.bugline.events.Citation;
import dev.bugline.events.Remedy;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Citations;
import dev.bugline.intake.domain.PluginFormat;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Line;
import dev.bugline.intake.domain.markup.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fixes that a report offers: its options, or else the first part that describes a fix. */
public final class Remedies {
    private static final int MAX_REMEDIES = 12;
    private static final int MAX_FILES = 20;
    private static final Pattern FIELD = Pattern.compile(
            "(?:[-*+] |#{1,6}+ )?+[^\\p{L}\\p{N}]{0,6}+(\\p{L}[\\p{L} &-]{2,30}+)(?:[*_]{0,2}+:[*_]{0,2}+ ?|[*_]{0,2}+$)");
    private static final Pattern MARK =
            Pattern.compile("(?i)[ –—-]{1,3}+[(\\[]?(?:recommended|recomendad[oa])[)\\]]?$");
    private static final Pattern PLACES = Pattern.compile("(?:[-*,;\\s]|and )*+`?+[^\\s`,;]++`?+");
    private static final Set<String> CHANGE = keys("changes, cambio, cambios", PluginFormat.CHANGE);
    private static final Set<String> FILES = keys("file, archivo, archivos, ficheros", PluginFormat.FILES);
    private static final Set<String> TRADE_OFFS = keys(
            "tradeoffs, trade off, tradeoff, cons, drawbacks, downsides, disadvantages, contras, desventajas, inconvenientes",
            PluginFormat.TRADE_OFFS);
    private static final Set<String> COSTS =
            Texts.setOf("risk, risks, risk level, effort, cost, riesgo, riesgos, esfuerzo");
    private static final Set<String> BENEFITS = keys(
            "benefit, pros, advantages, ventajas, beneficios", PluginFormat.BENEFITS, PluginFormat.LONG_TERM_BENEFITS);

    private final List<Line> change = new ArrayList<>();
    private final List<Line> tradeOffs = new ArrayList<>();
    private final List<Line> benefits = new ArrayList<>();
    private final List<Citation> files = new ArrayList<>();

    private Remedies() {}

    /** The parts that become remedies, and so not sections. */
    public static List<Part> choose(List<Part> parts) {
        List<Part> written = parts.stream()
                .filter(part -> part.kind() == SectionKind.REMEDY && part.hasText())
                .toList();
        List<Part> options = written.stream()
                .filter(part -> part.meaning() == Meaning.OPTION && !part.isResumed())
                .toList();
        return options.isEmpty()
                ? written.stream().limit(1).toList()
                : options.stream().limit(MAX_REMEDIES).toList();
    }

    public static List<Remedy> of(List<Part> chosen, List<Part> all) {
        Part recommended = Recommendation.among(chosen, all);
        return chosen.stream()
                .map(part -> new Remedies().read(part, part.equals(recommended)))
                .toList();
    }

    private Remedy read(Part part, boolean recommended) {
        List<Line> target = change;
        boolean inline = false;
        boolean afterBlank = false;
        for (Line line : part.lines()) {
            Matcher field = FIELD.matcher(line.isCode() ? "" : line.text());
            String key = field.lookingAt() ? Texts.key(field.group(1)) : "";
            List<Line> named = target(key);
            boolean outdented = !line.isBlank() && !line.isCode() && Texts.indent(line.text()) == 0;
            if (!line.isCode() && files.size() < MAX_FILES) {
                files.addAll(Citations.in(Markdown.unescape(line.text()), false));
            }
            if (named != null) {
                String value = line.text().substring(field.end()).strip();
                boolean labelled = COSTS.contains(key) || (FILES.contains(key) && !isOnlyPlaces(value));
                if (labelled || (!FILES.contains(key) && !value.isEmpty())) {
                    named.add(line.with(labelled ? (Markdown.escape(field.group(1)) + ": " + value).strip() : value));
                }
                target = named;
                inline = !value.isEmpty();
            } else {
                // A field ends with its list item or paragraph, and a list under a label at the next paragraph or
                // label.
                boolean item = Markdown.ITEM.matcher(line.text()).lookingAt();
                if ((outdented
                                && (inline
                                        ? afterBlank || item || !key.isEmpty()
                                        : !item && ((afterBlank && hasText(target)) || !key.isEmpty())))
                        || (line.isCode()
                                && !target.isEmpty()
                                && !target.get(target.size() - 1).isCode())) {
                    target = change;
                }
                target.add(line);
            }
            afterBlank = line.isBlank();
        }
        String name = MARK.matcher(part.marker().name()).replaceFirst("");
        return Remedy.newBuilder()
                .setName(name.isEmpty() ? null : name)
                .setTier(Vocabulary.tier(Texts.key(name)))
                .setChange(hasText(change) ? text(change) : Markdown.escape(name))
                .setFiles(Citations.distinct(files))
                .setTradeOffs(hasText(tradeOffs) ? text(tradeOffs) : null)
                .setBenefits(hasText(benefits) ? text(benefits) : null)
                .setRecommended(recommended)
                .build();
    }

    private @Nullable List<Line> target(String key) {
        if (CHANGE.contains(key) || FILES.contains(key)) {
            return change;
        }
        if (TRADE_OFFS.contains(key) || COSTS.contains(key)) {
            return tradeOffs;
        }
        return BENEFITS.contains(key) ? benefits : null;
    }

    /** Then the files say all that the line does. */
    private boolean isOnlyPlaces(String value) {
        if (value.isEmpty() || value.length() > 1000 || files.size() >= MAX_FILES) {
            return false;
        }
        return PLACES.matcher(value)
                .results()
                .allMatch(place -> !Citations.in(place.group(), false).isEmpty());
    }

    private static boolean hasText(List<Line> lines) {
        return lines.stream().anyMatch(line -> !line.isBlank());
    }

    private static String text(List<Line> lines) {
        return Markdown.join(
                Markdown.dedent(lines).stream().map(Markdown::withoutHeading).toList());
    }

    private static Set<String> keys(String others, PluginFormat.Label... labels) {
        List<String> keys = new ArrayList<>(Texts.entries(others));
        for (PluginFormat.Label label : labels) {
            keys.add(Texts.key(label.name()));
        }
        return Set.copyOf(keys);
    }
}
