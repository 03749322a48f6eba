package dev.bugline.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.dom.field.ContentDispositionField;
import org.apache.james.mime4j.field.LenientFieldParser;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.RecursionMode;

/** File uploads. */
final class AttachmentOperations {
    private final Site site;

    AttachmentOperations(Site site) {
        this.site = site;
    }

    Reply settings() {
        return Reply.ok(
                Json.object("enabled", site.limits.attachmentBytes > 0, "uploadLimit", site.limits.attachmentBytes));
    }

    Reply add(Request request) {
        if (!request.header("X-Atlassian-Token").equals("no-check")) {
            return Reply.html(403, "XSRF check failed");
        }
        Issue target = site.issueToChange(request, Permission.CREATE_ATTACHMENTS, 403);
        if (site.limits.attachmentBytes == 0) {
            throw Refusal.of(403, "Attachments are disabled.");
        }
        List<Attachment> files = readFiles(request);
        site.issues.change(
                target,
                issue -> files.forEach(file -> {
                    if (file.size() > site.limits.attachmentBytes
                            || issue.attachments.size() >= site.limits.attachmentsPerIssue) {
                        throw Refusal.of(413, "The attachment is too large, or the issue has too many.");
                    }
                    issue.attachments = Issue.plus(issue.attachments, file);
                }));
        return Reply.ok(Lists.transform(files, new IssueJson(site, request)::attachment));
    }

    /** Like Jira, passes over every part that is not named {@code file}. */
    private List<Attachment> readFiles(Request request) {
        if (!request.header("Content-Type").startsWith("multipart/form-data")) {
            throw Refusal.of(415, "Unsupported Media Type");
        }
        MimeTokenStream parts = new MimeTokenStream(
                MimeConfig.copy(MimeConfig.PERMISSIVE).setStrictParsing(true).build());
        parts.setRecursionMode(RecursionMode.M_NO_RECURSE);
        parts.parseHeadless(new ByteArrayInputStream(request.bytes()), request.header("Content-Type"));
        List<Attachment> files = new ArrayList<>();
        String filename = null;
        try {
            for (EntityState state = parts.getState(); state != EntityState.T_END_OF_STREAM; state = parts.next()) {
                if (state == EntityState.T_FIELD
                        && LenientFieldParser.getParser().parse(parts.getField(), null)
                                instanceof ContentDispositionField disposition) {
                    filename = "file".equals(disposition.getParameter("name")) ? disposition.getFilename() : null;
                } else if (state == EntityState.T_BODY && filename != null) {
                    byte[] content = parts.getInputStream().readAllBytes();
                    files.add(new Attachment(
                            site.issues.nextPartId(),
                            filename,
                            parts.getBodyDescriptor().getMimeType(),
                            content.length,
                            new String(content, UTF_8),
                            site.clock.instant()));
                    filename = null;
                }
            }
        } catch (IOException | MimeException e) {
            throw Refusal.of(400, "The multipart body is malformed: " + e.getMessage());
        }
        return files;
    }
}
