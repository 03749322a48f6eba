package dev.bugline.analysis.store;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import com.google.common.primitives.ImmutableIntArray;
import dev.bugline.analysis.domain.Commit;
import dev.bugline.analysis.domain.index.Document;
import dev.bugline.analysis.domain.index.Terms;
import dev.bugline.analysis.domain.outline.Symbol;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The stored form of documents and commits. */
final class Codec {
    private Codec() {}

    static byte[] write(Document document) {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        out.writeInt(document.words());
        writeList(out, document.symbols(), symbol -> {
            out.writeUTF(symbol.kind().name());
            out.writeUTF(symbol.owner());
            out.writeUTF(symbol.name());
            out.writeInt(symbol.line());
            out.writeInt(symbol.endLine());
        });
        writeList(out, document.passages(), passage -> {
            out.writeInt(passage.symbol());
            out.writeInt(passage.words());
            writeList(out, passage.references().asList(), out::writeInt);
        });
        byte[] terms = document.terms().toBytes();
        out.writeInt(terms.length);
        out.write(terms);
        return out.toByteArray();
    }

    static Document readDocument(byte[] bytes) {
        ByteArrayDataInput in = ByteStreams.newDataInput(bytes);
        int words = in.readInt();
        List<Symbol> symbols = readList(
                in,
                () -> new Symbol(
                        Symbol.Kind.valueOf(in.readUTF()), in.readUTF(), in.readUTF(), in.readInt(), in.readInt()));
        List<Document.Passage> passages = readList(
                in,
                () -> new Document.Passage(
                        in.readInt(), in.readInt(), ImmutableIntArray.copyOf(readList(in, in::readInt))));
        byte[] terms = new byte[in.readInt()];
        in.readFully(terms);
        return new Document(words, symbols, passages, Terms.fromBytes(terms));
    }

    static byte[] write(Commit commit) {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        out.writeUTF(commit.id());
        writeList(out, commit.parents(), out::writeUTF);
        out.writeLong(commit.at().getEpochSecond());
        out.writeUTF(commit.author());
        out.writeUTF(commit.message());
        writeList(out, commit.changes(), change -> {
            out.writeUTF(change.path());
            out.writeUTF(change.blob());
            out.writeUTF(change.formerPath());
            writeList(out, change.formerBlobs(), out::writeUTF);
        });
        return out.toByteArray();
    }

    static Commit readCommit(byte[] bytes) {
        ByteArrayDataInput in = ByteStreams.newDataInput(bytes);
        return new Commit(
                in.readUTF(),
                readList(in, in::readUTF),
                Instant.ofEpochSecond(in.readLong()),
                in.readUTF(),
                in.readUTF(),
                readList(
                        in,
                        () -> new Commit.Change(in.readUTF(), in.readUTF(), in.readUTF(), readList(in, in::readUTF))));
    }

    private static <T> void writeList(ByteArrayDataOutput out, List<T> items, Consumer<T> writer) {
        out.writeInt(items.size());
        items.forEach(writer);
    }

    private static <T> List<T> readList(ByteArrayDataInput in, Supplier<T> reader) {
        int size = in.readInt();
        List<T> items = new ArrayList<>(size);
        while (items.size() < size) {
            items.add(reader.get());
        }
        return items;
    }
}
