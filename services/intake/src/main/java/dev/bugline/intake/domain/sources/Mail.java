package dev.bugline.intake.domain.sources;

import dev.bugline.events.SectionKind;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A decoded mail. The names of its headers are in lower case. */
public record Mail(Map<String, String> headers, String text, List<Attachment> attachments) {
    /** Its text is empty unless it is a text file. */
    public record Attachment(String name, String text) {}

    private static final Pattern REPLY = Pattern.compile(
            "(?i)^(?:\\s*+(?:(?:re|fwd?|rv|aw|wg|tr)(?:\\[\\d++])? ?:|\\[ext(?:ernal|erno)?])){1,20}+\\s*+");
    private static final Pattern MESSAGE_ID = Pattern.compile("<([^<>\\s]++)>");
    private static final Pattern DEVICE =
            Pattern.compile("(?:Sent from my|Enviado desde mi|Get Outlook for|Obtener Outlook para) .{1,40}");
    private static final int SIGNATURE_LINES = 15;
    private static final int MAX_ATTACHMENTS = 3;

    public Candidate toCandidate() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("From", header("from"));
        facts.put(
                "Attachments",
                String.join(", ", attachments.stream().map(Attachment::name).toList()));
        // The first reference is the mail that began the thread.
        String thread = messageId(Texts.firstOf(header("references"), header("in-reply-to"), header("message-id")));
        Candidate candidate = new Candidate("mail")
                .sourceId(messageId(header("message-id")))
                .title(REPLY.matcher(header("subject")).replaceFirst(""))
                .body(withoutSignature(text))
                .mayShorten()
                .created(header("date").replaceFirst("\\([^()]*+\\)\\s*+$", ""))
                .rating(header("severity"))
                .fallbackRating(importance())
                .identity("mail", thread);
        attachments.stream()
                .filter(attachment -> !attachment.text().isBlank())
                .limit(MAX_ATTACHMENTS)
                .forEach(attachment -> candidate.code(SectionKind.LOG, attachment.name(), attachment.text()));
        candidate.facts(SectionKind.OTHER, "Mail", facts);
        boolean automatic = Texts.key(header("auto-submitted")).startsWith("auto replied")
                || Texts.key(header("content-type")).startsWith("multipart report");
        return automatic ? candidate.skip("is an automatic reply") : candidate;
    }

    /** Mail programs send "normal" unasked, so only the other values state anything. */
    private String importance() {
        String stated = Texts.key(Texts.firstOf(header("importance"), header("x-priority"), header("priority")));
        if (stated.matches("(?:high|urgent|1|2).*")) {
            return "high";
        }
        return stated.matches("(?:low|non urgent|4|5).*") ? "low" : "";
    }

    private String header(String name) {
        return headers.getOrDefault(name, "");
    }

    private static String messageId(String header) {
        Matcher id = MESSAGE_ID.matcher(header);
        return id.find() ? id.group(1) : header.strip();
    }

    /** A signature is short and ends the sender's own text, so dashes above a long passage are only a rule. */
    private static String withoutSignature(String text) {
        List<String> lines = text.stripTrailing()
                .lines()
                .filter(line -> !DEVICE.matcher(line.strip()).matches())
                .toList();
        for (int start = 0; start < lines.size(); start++) {
            if (!lines.get(start).equals("-- ") && !lines.get(start).equals("--")) {
                continue;
            }
            int end = start + 1;
            while (end < lines.size() && end - start <= SIGNATURE_LINES && !startsQuote(lines.get(end))) {
                end++;
            }
            if (end - start <= SIGNATURE_LINES) {
                return String.join("\n", lines.subList(0, start)) + "\n"
                        + String.join("\n", lines.subList(end, lines.size()));
            }
        }
        return String.join("\n", lines);
    }

    private static boolean startsQuote(String line) {
        return line.startsWith(">")
                || line.startsWith("---")
                || line.startsWith("From: ")
                || line.startsWith("```")
                || line.endsWith("wrote:")
                || line.endsWith("escribió:");
    }
}
