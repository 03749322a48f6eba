package dev.bugline.intake.domain.sources;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.PluginFormat;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.markup.Markdown;
import dev.bugline.intake.domain.markup.Page;
import dev.bugline.intake.domain.outline.SeveralBugs;
import dev.bugline.intake.domain.report.Candidate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of prose: its front matter, and one candidate for each bug that it lists. */
public final class Documents {
    private static final Pattern ENTRY = Pattern.compile("(\\p{L}[\\p{L}\\p{N}_ -]{0,40}+):(?: ++(.*+))?");
    private static final Set<Column> TAKEN =
            EnumSet.of(Column.ID, Column.CREATED, Column.RATING, Column.TYPE, Column.LABELS, Column.COMPONENTS);
    private static final Set<String> NO_KEY = Set.of("", "none", "null", "tbd", "n a");

    /** Up to this length, what a document says besides its bugs goes with each; beyond it, with the first. */
    private static final int SHARED_CHARACTERS = 2000;

    private Documents() {}

    public static List<Located> read(String document) {
        List<String> all = Texts.lines(Texts.clean(document));
        int opening = 0;
        while (opening < all.size() - 1 && all.get(opening).isEmpty()) {
            opening++;
        }
        int closing = closingLine(all, opening);
        JsonNode matter =
                closing < 0 ? JsonNodeFactory.instance.objectNode() : frontMatter(all.subList(opening + 1, closing));
        int offset = matter.isEmpty() ? 0 : closing + 1;
        List<String> lines = all.subList(offset, all.size());
        String text = String.join("\n", lines);
        // An update is about one ticket, whatever it lists.
        List<SeveralBugs.Bug> bugs = jiraKey(matter).isEmpty()
                ? SeveralBugs.in(Page.ofProse(text, null).lines(), lines.size())
                : List.of();
        if (bugs.isEmpty()) {
            return List.of(new Located(1, describe(matter).title(title(matter)).body(text)));
        }
        String shared = shared(lines, bugs);
        List<Located> located = new ArrayList<>();
        for (SeveralBugs.Bug bug : bugs) {
            String body =
                    String.join("\n", lines.subList(Math.min(bug.start() + bug.titleLines(), bug.end()), bug.end()));
            Matcher item = Markdown.ITEM.matcher(body);
            Candidate candidate = new Candidate("markdown")
                    .title(bug.title())
                    .body(bug.titleLines() == 0 && item.lookingAt() ? body.substring(item.end()) : body)
                    .created(Json.text(ReportObjects.field(ReportObjects.fields(matter), Column.CREATED)))
                    .labels(Json.names(ReportObjects.field(ReportObjects.fields(matter), Column.LABELS)))
                    .fallbackRating(bug.rating())
                    .context(
                            located.isEmpty() || shared.length() <= SHARED_CHARACTERS
                                    ? Texts.firstOf(shared, title(matter))
                                    : "");
            located.add(new Located(offset + bug.start() + 1L, candidate));
        }
        return located;
    }

    private static int closingLine(List<String> lines, int opening) {
        for (int at = opening + 1; lines.get(opening).equals("---") && at < lines.size(); at++) {
            if (lines.get(at).equals("---") || lines.get(at).equals("...")) {
                return at;
            }
        }
        return -1;
    }

    /** Empty when the lines are no front matter but text between two rules. */
    private static JsonNode frontMatter(List<String> lines) {
        ObjectNode typed = JsonNodeFactory.instance.objectNode();
        boolean flat = true;
        for (String line : lines) {
            Matcher entry = ENTRY.matcher(line);
            if (entry.matches() && !typed.has(entry.group(1))) {
                typed.put(
                        entry.group(1),
                        entry.group(2) == null ? "" : entry.group(2).replaceAll("^[\"'\\[]|[\"'\\]]$", ""));
            } else {
                flat &= line.isEmpty();
            }
        }
        try {
            JsonNode parsed = typed.isEmpty() ? typed : new YAMLMapper().readTree(String.join("\n", lines));
            return parsed.isObject() ? parsed : typed.removeAll();
        } catch (JsonProcessingException e) {
            // People type "title: Import: fails on blanks", which is plain to a reader and not YAML.
            return flat ? typed : typed.removeAll();
        }
    }

    private static Candidate describe(JsonNode matter) {
        Map<String, String> rest = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : matter.properties()) {
            Column.Named named = Column.named(entry.getKey());
            JsonNode value = entry.getValue();
            String text = value.isContainerNode() ? value.toString() : Json.text(value);
            if (!text.equals(title(matter)) && (named == null || !TAKEN.contains(named.column()))) {
                rest.put(entry.getKey(), text);
            }
        }
        return ReportObjects.describe(new Candidate("markdown"), ReportObjects.fields(matter))
                .jiraKey(jiraKey(matter))
                .commit(member(matter, "commit"))
                .environment(member(matter, "environment"))
                .facts(SectionKind.OTHER, "Details", rest);
    }

    private static String title(JsonNode matter) {
        return Texts.firstOf(member(matter, "title"), member(matter, "titulo"));
    }

    private static String jiraKey(JsonNode matter) {
        String key = member(matter, PluginFormat.JIRA_KEY);
        return NO_KEY.contains(Texts.key(key)) ? "" : key;
    }

    private static String member(JsonNode matter, String name) {
        String wanted = Texts.key(name).replace(" ", "");
        return matter.properties().stream()
                .filter(entry -> Texts.key(entry.getKey()).replace(" ", "").equals(wanted))
                .map(entry ->
                        entry.getValue().isContainerNode() ? entry.getValue().toString() : Json.text(entry.getValue()))
                .findFirst()
                .orElse("");
    }

    private static String shared(List<String> lines, List<SeveralBugs.Bug> bugs) {
        List<String> outside = new ArrayList<>();
        int next = 0;
        for (SeveralBugs.Bug bug : bugs) {
            outside.addAll(lines.subList(next, bug.start()));
            next = bug.end();
        }
        outside.addAll(lines.subList(next, lines.size()));
        return String.join("\n", outside).strip();
    }
}
