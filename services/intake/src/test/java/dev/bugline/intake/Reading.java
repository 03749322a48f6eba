package dev.bugline.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Section;
import dev.bugline.intake.domain.Item;
import dev.bugline.platform.settings.ScrubSettings;
import dev.bugline.platform.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;

/** Runs inputs through intake as its callers do. */
final class Reading {
    static final Intake INTAKE = intake(Map.of());

    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final HtmlRenderer HTML = HtmlRenderer.builder()
            .extensions(List.of(TablesExtension.create()))
            .softbreak(" ")
            .build();

    private Reading() {}

    static Intake intake(Map<String, ?> values) {
        return new Intake(Settings.of(
                Stream.concat(Intake.SETTINGS.stream(), ScrubSettings.ALL.stream())
                        .toList(),
                values));
    }

    static List<Item> items(String name, byte[] bytes) {
        List<Item> items = new ArrayList<>();
        INTAKE.read(name, new ByteArrayInputStream(bytes), items::add);
        return items;
    }

    static List<Item> items(String name, String text) {
        return items(name, text.getBytes(UTF_8));
    }

    static List<Item> items(Format format, String body) {
        List<Item> items = new ArrayList<>();
        INTAKE.read("request", new ByteArrayInputStream(body.getBytes(UTF_8)), format, items::add);
        return items;
    }

    static List<Report> reports(List<Item> items) {
        return items.stream()
                .filter(Item.Accepted.class::isInstance)
                .map(item -> ((Item.Accepted) item).report())
                .toList();
    }

    static Item.Accepted accepted(List<Item> items) {
        assertThat(items).singleElement().isInstanceOf(Item.Accepted.class);
        return (Item.Accepted) items.get(0);
    }

    static Report report(String name, String text) {
        return accepted(items(name, text)).report();
    }

    /** Each item as its source and either its title or why it is no report. */
    static List<String> outcomes(List<Item> items) {
        return items.stream().map(item -> item.source() + " " + outcome(item)).toList();
    }

    private static String outcome(Item item) {
        if (item instanceof Item.Accepted accepted) {
            return accepted.report().getTitle();
        }
        return item instanceof Item.Skipped skipped
                ? "skipped: " + skipped.reason()
                : "refused: " + ((Item.Refused) item).reason();
    }

    /** What a reader sees of a ticket that is written from the title, sections and remedies alone. */
    static String rendered(Report report) {
        List<String> parts = new ArrayList<>(List.of(report.getTitle()));
        for (Section section : report.getSections()) {
            parts.add(Objects.toString(section.getHeading(), ""));
            parts.add(render(section.getText()));
        }
        for (Remedy remedy : report.getRemedies()) {
            parts.add(Objects.toString(remedy.getName(), ""));
            Stream.of(remedy.getChange(), remedy.getTradeOffs(), remedy.getBenefits())
                    .filter(Objects::nonNull)
                    .forEach(text -> parts.add(render(text)));
            remedy.getFiles().forEach(file -> parts.add(file.getPath()));
        }
        return String.join("\n", parts);
    }

    static String render(String markdown) {
        return Jsoup.parse(HTML.render(PARSER.parse(markdown)).replace("<br />\n", "\n"))
                .wholeText()
                .strip();
    }

    static byte[] sample(String name) {
        try (InputStream in = Reading.class.getResourceAsStream("/reports/" + name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
