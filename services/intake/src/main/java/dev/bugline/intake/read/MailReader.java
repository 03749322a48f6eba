package dev.bugline.intake.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.bugline.intake.domain.Limits;
import dev.bugline.intake.domain.Texts;
import dev.bugline.intake.domain.report.Candidate;
import dev.bugline.intake.domain.sources.Mail;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.dom.Entity;
import org.apache.james.mime4j.dom.Message;
import org.apache.james.mime4j.dom.Multipart;
import org.apache.james.mime4j.dom.SingleBody;
import org.apache.james.mime4j.dom.field.ContentTypeField;
import org.apache.james.mime4j.message.DefaultMessageBuilder;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.util.CharsetUtil;

/** Reads one mail, or each of an mbox. */
final class MailReader {
    static final Pattern MBOX_SEPARATOR = Pattern.compile("From \\S++ ++\\w{3} \\w{3} ++\\d.{0,60}");

    private static final Pattern TEXT_FILE = Pattern.compile("(?i).*\\.(?:log|txt|md|out|trace|stacktrace)");
    private static final Pattern MULTIPART = Pattern.compile("(?im)^content-type: *+(?:multipart|message)/");
    private static final MimeConfig CONFIG = MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMalformedHeaderStartsBody(true)
            .build();

    private final StringBuilder text = new StringBuilder();
    private final List<Mail.Attachment> attachments = new ArrayList<>();

    private MailReader() {}

    static void read(Input input, Output out) throws IOException {
        // Latin-1 carries every byte through unchanged.
        Lines lines = new Lines(new InputStreamReader(input.bytes(), ISO_8859_1), Limits.RECORD_CHARACTERS);
        boolean mbox = input.head().startsWith("From ");
        StringBuilder mail = new StringBuilder();
        long start = 1;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (mbox && MBOX_SEPARATOR.matcher(line).matches()) {
                if (!mail.isEmpty()) {
                    out.add(":" + start, parse(mail.toString()));
                }
                mail.setLength(0);
                start = lines.number();
            } else if (mail.length() <= Limits.RECORD_CHARACTERS && !(mail.isEmpty() && line.isBlank())) {
                mail.append(line).append("\r\n");
            } else if (!mbox && !mail.isEmpty()) {
                break;
            }
        }
        out.add(start == 1 ? "" : ":" + start, parse(mail.toString()));
    }

    private static Candidate parse(String mail) throws IOException {
        if (mail.length() > Limits.RECORD_CHARACTERS) {
            return Candidate.refused(Limits.RECORD_TOO_LARGE, "");
        }
        if (MULTIPART.matcher(mail).results().count() > Limits.NESTING) {
            return Candidate.refused(Limits.TOO_DEEP, "");
        }
        DefaultMessageBuilder builder = new DefaultMessageBuilder();
        builder.setMimeEntityConfig(CONFIG);
        builder.setDecodeMonitor(DecodeMonitor.SILENT);
        Message message = builder.parseMessage(new ByteArrayInputStream(mail.getBytes(ISO_8859_1)));
        MailReader reader = new MailReader();
        reader.collect(message);
        return new Mail(headers(message), reader.text.toString(), reader.attachments).toCandidate();
    }

    private static Map<String, String> headers(Entity entity) {
        Map<String, String> headers = new HashMap<>();
        for (Field field : entity.getHeader()) {
            headers.putIfAbsent(
                    field.getName().toLowerCase(Locale.ROOT),
                    DecoderUtil.decodeEncodedWords(Objects.toString(field.getBody(), ""), DecodeMonitor.SILENT));
        }
        return headers;
    }

    private void collect(Entity entity) throws IOException {
        if (entity.getBody() instanceof Multipart multipart) {
            for (Entity part : multipart.getSubType().equalsIgnoreCase("alternative")
                    ? plainest(multipart)
                    : multipart.getBodyParts()) {
                collect(part);
            }
        } else if (entity.getBody() instanceof Message forwarded) {
            text.append("Forwarded: ")
                    .append(headers(forwarded).getOrDefault("subject", ""))
                    .append("\n\n");
            collect(forwarded);
        } else if (entity.getBody() instanceof SingleBody body) {
            String name = DecoderUtil.decodeEncodedWords(
                    Texts.firstOf(Objects.toString(entity.getFilename(), ""), parameter(entity, "name")),
                    DecodeMonitor.SILENT);
            boolean readable = entity.getMimeType().startsWith("text/")
                    || TEXT_FILE.matcher(name).matches();
            String content = readable ? decode(entity, body) : "";
            if (!name.isEmpty()) {
                attachments.add(new Mail.Attachment(name, content));
            } else if (readable) {
                text.append(content).append("\n\n");
            }
        }
    }

    private static List<Entity> plainest(Multipart alternatives) throws IOException {
        for (Entity part : alternatives.getBodyParts()) {
            if (part.getMimeType().equals("text/plain")
                    && part.getBody() instanceof SingleBody body
                    && !decode(part, body).isBlank()) {
                return List.of(part);
            }
        }
        List<Entity> parts = alternatives.getBodyParts();
        return parts.subList(Math.max(0, parts.size() - 1), parts.size());
    }

    private static String decode(Entity entity, SingleBody body) throws IOException {
        byte[] bytes = body.getInputStream().readAllBytes();
        Charset declared = CharsetUtil.lookup(parameter(entity, "charset"));
        // Mail programs claim these two for text that is neither.
        boolean trusted = declared != null && !List.of("US-ASCII", "ISO-8859-1").contains(declared.name());
        String content = new String(bytes, trusted ? declared : Encodings.of(bytes, true));
        if (entity.getMimeType().equals("text/html")) {
            return Html.toText(content);
        }
        if (parameter(entity, "format").equalsIgnoreCase("flowed")) {
            String joint = parameter(entity, "delsp").equalsIgnoreCase("yes") ? "" : " ";
            return content.replaceAll("(?m)^ ", "").replaceAll("(?m)(?<!^--)(?<=\\S) \\r?\\n(?![>\\r\\n])", joint);
        }
        return content;
    }

    private static String parameter(Entity entity, String name) {
        return entity.getHeader().getField("Content-Type") instanceof ContentTypeField type
                ? Objects.toString(type.getParameter(name), "")
                : "";
    }
}
