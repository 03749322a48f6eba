package dev.bugline.intake.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.io.Files;
import dev.bugline.intake.domain.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** One input, unzipped and decoded, whose start can be looked at before it is read. */
final class Input {
    private static final int HEAD_BYTES = 1024 * 1024;
    private static final int SAMPLE_CHARACTERS = 8192;
    private static final char BYTE_ORDER_MARK = 0xfeff;
    private static final char UNDECODED = 0xfffd;
    private static final Set<String> DATA = Set.of("json", "jsonl", "ndjson", "sarif", "csv", "tsv", "xml");
    private static final Map<String, String> BINARY = Map.of(
            "PK\3\4", "is a zip archive or an Office file; unpack it, or save it as CSV or text",
            "\320\317\21\340", "is an Office or Outlook file; save it as CSV, text or .eml",
            "%PDF-", "is a PDF; save its text");

    private final String extension;
    private final InputStream bytes;
    private final Charset charset;
    private final String head;
    private final boolean whole;

    private Input(String extension, InputStream bytes, Charset charset, String head, boolean whole) {
        this.extension = extension;
        this.bytes = bytes;
        this.charset = charset;
        this.head = head;
        this.whole = whole;
    }

    /** Leaves the stream open. */
    static Input open(String name, InputStream in) throws IOException {
        InputStream rest = BoundedInputStream.builder()
                .setInputStream(unzipped(in))
                .setPropagateClose(false)
                .setMaxCount(Limits.INPUT_BYTES + 1)
                .setOnMaxCount((limit, count) -> {
                    throw new Unreadable(Limits.INPUT_TOO_LARGE);
                })
                .get();
        byte[] start = rest.readNBytes(HEAD_BYTES);
        String signature = new String(start, 0, Math.min(start.length, 8), ISO_8859_1);
        for (Map.Entry<String, String> binary : BINARY.entrySet()) {
            if (signature.startsWith(binary.getKey())) {
                throw new Unreadable(binary.getValue());
            }
        }
        boolean whole = start.length < HEAD_BYTES;
        Charset charset = Encodings.of(start, whole);
        String head = CharMatcher.is(BYTE_ORDER_MARK).trimLeadingFrom(new String(start, charset));
        if (isBinary(head)) {
            throw new Unreadable("is binary, not text");
        }
        if (whole && head.isBlank()) {
            throw new Unreadable("is empty");
        }
        String extension =
                Files.getFileExtension(name.toLowerCase(Locale.ROOT).replaceFirst("(?:\\.\\d++)?(?:\\.gz)?$", ""));
        InputStream bytes = new SequenceInputStream(new ByteArrayInputStream(start), rest);
        return new Input(extension, bytes, charset, whole && DATA.contains(extension) ? unfenced(head) : head, whole);
    }

    private static InputStream unzipped(InputStream in) throws IOException {
        PushbackInputStream peekable = new PushbackInputStream(in, 2);
        byte[] magic = peekable.readNBytes(2);
        peekable.unread(magic);
        boolean zipped = magic.length == 2 && magic[0] == 0x1f && magic[1] == (byte) 0x8b;
        return zipped ? new GZIPInputStream(peekable, 1 << 16) : peekable;
    }

    private static boolean isBinary(String head) {
        int length = Math.min(head.length(), SAMPLE_CHARACTERS);
        long odd = head.chars()
                .limit(length)
                .filter(next -> next == UNDECODED
                        || (Character.isISOControl(next) && !Character.isWhitespace(next) && next != 0x1b)
                        || Character.getType(next) == Character.PRIVATE_USE
                        || Character.getType(next) == Character.UNASSIGNED)
                .count();
        return odd * 20 > length;
    }

    /** Data that was copied from a chat or a README with its fence. The fence's line stays, to keep the numbering. */
    private static String unfenced(String text) {
        String inner = text.strip();
        boolean fenced = inner.startsWith("```") && inner.endsWith("```") && inner.length() > 6;
        return fenced ? inner.substring(0, inner.length() - 3).replaceFirst("```++\\w*+", "") : text;
    }

    /** In lower case, without ".gz" or a rotated log's number. */
    String extension() {
        return extension;
    }

    /** The first megabyte. */
    String head() {
        return head;
    }

    /** Whether the head is all of it. */
    boolean isWhole() {
        return whole;
    }

    Charset charset() {
        return charset;
    }

    /** All the text. This or {@link #bytes} can be called once. */
    Reader text() throws IOException {
        if (whole) {
            return new StringReader(head);
        }
        PushbackReader reader = new PushbackReader(new InputStreamReader(bytes, charset));
        int first = reader.read();
        if (first != BYTE_ORDER_MARK) {
            reader.unread(first);
        }
        return reader;
    }

    /** All the bytes, for a format that declares its own encodings. An editor's wide characters and mark are undone. */
    InputStream bytes() {
        boolean resaved =
                charset.name().startsWith("UTF-16") || charset.name().startsWith("UTF-32") || charset.equals(UTF_8);
        return whole && resaved ? new ByteArrayInputStream(head.getBytes(UTF_8)) : bytes;
    }
}
