package dev.bugline.intake.domain.sources;

import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.trace.Traces;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One test case of a JUnit XML file: its attributes, and the elements in it. Properties are never read. */
public record TestResult(Map<String, String> attributes, List<Element> elements) {
    /** An element's name and the names of its attributes are in lower case. */
    public record Element(String name, Map<String, String> attributes, String text) {
        String attribute(String attribute) {
            return attributes.getOrDefault(attribute, "");
        }
    }

    private static final int MAX_FAULTS = 3;

    /** The suite's attributes give the time, and a name where the case has no class. */
    public Candidate toCandidate(Map<String, String> suite) {
        String owner = Texts.firstOf(attributes.getOrDefault("classname", ""), suite.getOrDefault("name", ""))
                .strip();
        String name = attributes.getOrDefault("name", "").strip();
        String test =
                name.contains(owner) ? name : owner + (name.contains(" ") && owner.contains(" ") ? " " : ".") + name;
        Candidate candidate = new Candidate("junit").sourceId(test).title(test);
        List<Element> faults = elements.stream()
                .filter(element -> List.of("failure", "error").contains(element.name()))
                .limit(MAX_FAULTS)
                .toList();
        if (faults.isEmpty()) {
            return candidate.skip(skipReason());
        }
        Element first = faults.get(0);
        String message = Texts.firstOf(first.attribute("message"), Texts.firstLine(first.text()));
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Failing test", test);
        facts.put("File", attributes.containsKey("file") ? attributes.get("file") : suite.getOrDefault("file", ""));
        candidate
                .title(shortName(owner, name) + " fails")
                .titleDetail(Texts.firstOf(first.attribute("message"), first.attribute("type"), message))
                .created(Texts.firstOf(attributes.getOrDefault("timestamp", ""), suite.getOrDefault("timestamp", "")))
                .testClass(owner)
                .failure()
                .trace(Traces.of(
                        "other",
                        List.of(Traces.thrown(
                                Texts.firstOf(first.attribute("type"), first.name()), message, List.of()))))
                .facts(SectionKind.SUMMARY, "", facts);
        faults.forEach(fault -> candidate.code(SectionKind.LOG, Texts.capitalise(fault.name()), shown(fault)));
        return candidate
                .code(SectionKind.LOG, "Standard output", text("system-out"))
                .code(SectionKind.LOG, "Standard error", text("system-err"));
    }

    /** The class without its package, and not twice where the test's name repeats it. */
    private static String shortName(String owner, String name) {
        boolean qualified = !owner.contains(" ") && !owner.matches(".*\\.(?:[jt]sx?|py|rb|go|php)");
        String simple =
                qualified ? owner.substring(Math.max(owner.lastIndexOf('.'), owner.lastIndexOf('/')) + 1) : owner;
        if (name.isEmpty() || name.contains(simple)) {
            return Texts.firstOf(name, simple, "A test");
        }
        return simple + (name.contains(" ") ? ": " : ".") + name;
    }

    /** Most runners repeat the type and the message in the text; for those that do not, they go above it. */
    private static String shown(Element fault) {
        String type = fault.attribute("type");
        String message = fault.attribute("message");
        String text = Texts.withoutLeadingBlankLines(fault.text());
        if (!text.isBlank()
                && text.contains(Texts.shorten(Texts.firstLine(message), 200).replace("…", ""))) {
            return text;
        }
        return (type.isEmpty() || message.isEmpty() ? type + message : type + ": " + message) + "\n" + text;
    }

    private String skipReason() {
        for (Element element : elements) {
            if (element.name().equals("skipped")) {
                String why = Texts.firstOf(element.attribute("message"), Texts.firstLine(element.text()));
                return why.isEmpty() ? "was skipped" : "was skipped: " + why;
            }
        }
        if (elements.stream().anyMatch(element -> element.name().startsWith("flaky"))) {
            return "passed when it was run again";
        }
        return List.of("notrun", "disabled", "skipped").contains(attributes.getOrDefault("status", ""))
                ? "was skipped"
                : "passed";
    }

    private String text(String name) {
        return elements.stream()
                .filter(element -> element.name().equals(name))
                .map(Element::text)
                .findFirst()
                .orElse("");
    }
}
