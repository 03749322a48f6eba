package dev.bugline.intake.read;

import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.sources.TestResult;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams the test cases of a JUnit XML file. No DTD is read, so no entity is fetched or expanded. */
final class JUnitReader {
    private final Metered text;
    private final Output out;
    private final long linesSkipped;
    private final Deque<Map<String, String>> suites = new ArrayDeque<>();
    private long previousLine;
    private long count;

    private JUnitReader(Metered text, Output out, long linesSkipped) {
        this.text = text;
        this.out = out;
        this.linesSkipped = linesSkipped;
    }

    static void read(Input input, Output out) throws IOException {
        // XML allows nothing before its declaration, but a paste often leaves a blank line there.
        String blanks = input.head()
                .substring(
                        0, input.head().length() - input.head().stripLeading().length());
        Reader text = input.text();
        for (int skipped = 0; skipped < blanks.length(); ) {
            skipped += (int) Math.max(1, text.skip(blanks.length() - skipped));
        }
        new JUnitReader(
                        new Metered(text),
                        out,
                        blanks.chars().filter(next -> next == '\n').count())
                .read();
    }

    private void read() throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        factory.setProperty("jdk.xml.maxElementDepth", Limits.NESTING);
        try {
            readElements(factory.createXMLStreamReader(text));
        } catch (XMLStreamException e) {
            if (e.getNestedException() instanceof IOException cause) {
                throw cause;
            }
            String place = e.getLocation() == null ? "" : ":" + (e.getLocation().getLineNumber() + linesSkipped);
            String message = String.valueOf(e.getMessage());
            String reason = message.contains("maxElementDepth")
                    ? Limits.TOO_DEEP
                    : "is not valid XML: " + Texts.oneLine(message).replaceFirst("^.*?Message: ", "");
            out.add(place, Candidate.refused(reason + (count > 0 ? " Nothing after it was read." : ""), ""));
            return;
        }
        if (count == 0) {
            out.add("", Candidate.skipped("Test results", "holds no tests"));
        }
    }

    private void readElements(XMLStreamReader xml) throws XMLStreamException, Unreadable {
        boolean root = true;
        while (xml.hasNext()) {
            text.startRecord();
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT && name(xml).startsWith("testsuite")) {
                suites.pop();
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                String name = name(xml);
                if (name.startsWith("testsuite")) {
                    Map<String, String> suite = new HashMap<>(suites.isEmpty() ? Map.of() : suites.peek());
                    suite.putAll(attributes(xml));
                    suites.push(suite);
                } else if (name.equals("testcase")) {
                    readCase(xml);
                } else if (root) {
                    throw new Unreadable(
                            "is XML with the root <%s>, and only JUnit's <testsuite> or <testsuites> is read"
                                    .formatted(xml.getLocalName()));
                } else if (name.equals("error") || name.equals("failure")) {
                    // A suite that could not start has its fault outside any case.
                    add(xml.getLocation().getLineNumber(), new TestResult(Map.of(), List.of(readElement(xml))));
                }
                root = false;
            }
        }
    }

    private void readCase(XMLStreamReader xml) throws XMLStreamException {
        long line = xml.getLocation().getLineNumber();
        Map<String, String> attributes = attributes(xml);
        List<TestResult.Element> elements = new ArrayList<>();
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                elements.add(readElement(xml));
            }
        }
        add(line, new TestResult(attributes, elements));
    }

    private void add(long line, TestResult result) {
        count++;
        out.add(
                line == previousLine ? "#" + count : ":" + (line + linesSkipped),
                result.toCandidate(suites.isEmpty() ? Map.of() : suites.peek()));
        previousLine = line;
    }

    private static TestResult.Element readElement(XMLStreamReader xml) throws XMLStreamException {
        String name = name(xml);
        Map<String, String> attributes = attributes(xml);
        StringBuilder content = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> depth++;
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> content.append(xml.getText());
                default -> {}
            }
        }
        return new TestResult.Element(name, attributes, content.toString());
    }

    private static String name(XMLStreamReader xml) {
        String name = xml.getLocalName();
        return name.substring(name.indexOf(':') + 1).toLowerCase(Locale.ROOT);
    }

    private static Map<String, String> attributes(XMLStreamReader xml) {
        Map<String, String> attributes = new HashMap<>();
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            attributes.put(xml.getAttributeLocalName(index).toLowerCase(Locale.ROOT), xml.getAttributeValue(index));
        }
        return attributes;
    }
}
