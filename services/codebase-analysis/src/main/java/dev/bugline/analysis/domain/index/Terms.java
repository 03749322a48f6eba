package dev.bugline.analysis.domain.index;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The terms of a text in order, each with its count in the whole and in each passage. */
public final class Terms {
    public static final Terms NONE = new Builder().build();
    static final int MOST_PASSAGES = 1 << 13;

    private static final int NEAR = 12;
    private static final int COUNT_BITS = 3;
    private static final int COUNT_MASK = (1 << COUNT_BITS) - 1;

    private final int[] terms;
    private final byte[] counts;
    private final int[] firstUse;

    /** A passage's number and a capped count in each. */
    private final char[] uses;

    /** Receives a term's count in one passage. */
    public interface Use {
        void accept(int passage, int count);
    }

    private Terms(int[] terms, byte[] counts, int[] firstUse, char[] uses) {
        this.terms = terms;
        this.counts = counts;
        this.firstUse = firstUse;
        this.uses = uses;
    }

    /** The words, pairs and identifiers of a short text. */
    public static Terms of(String text) {
        Builder builder = new Builder();
        Words words = new Words(text);
        for (int word = 0; word < words.size(); word++) {
            builder.addWord(words, word, 0, true);
        }
        return builder.build();
    }

    public int size() {
        return terms.length;
    }

    int term(int index) {
        return terms[index];
    }

    byte count(int index) {
        return counts[index];
    }

    /** Hashes are spread evenly, so two guesses land near a term, with few of a binary search's cache misses. */
    private int find(int term) {
        int last = terms.length - 1;
        if (last < 4 * NEAR) {
            return Arrays.binarySearch(terms, term);
        }
        int guess = (int) ((((long) term - Integer.MIN_VALUE) * last) >> Integer.SIZE);
        guess += (int) ((((long) term - terms[guess]) * last) >> Integer.SIZE);
        int low = Math.max(0, Math.min(guess - NEAR, last));
        int high = Math.max(0, Math.min(guess + NEAR, last));
        return term < terms[low]
                ? Arrays.binarySearch(terms, 0, low, term)
                : Arrays.binarySearch(
                        terms, term > terms[high] ? high : low, term > terms[high] ? last + 1 : high + 1, term);
    }

    public boolean has(int term) {
        return find(term) >= 0;
    }

    /** False if the text lacks the term. */
    public boolean forEachUse(int term, Use use) {
        int index = find(term);
        if (index >= 0) {
            for (int at = firstUse[index]; at < firstUse[index + 1]; at++) {
                use.accept(uses[at] >>> COUNT_BITS, uses[at] & COUNT_MASK);
            }
        }
        return index >= 0;
    }

    public byte[] toBytes() {
        ByteBuffer out = ByteBuffer.allocate(12 + 9 * terms.length + 2 * uses.length);
        out.putInt(terms.length).putInt(uses.length).put(counts);
        out.asIntBuffer().put(terms).put(firstUse);
        out.position(out.limit() - 2 * uses.length).asCharBuffer().put(uses);
        return out.array();
    }

    public static Terms fromBytes(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        int size = in.getInt();
        Terms read = new Terms(new int[size], new byte[size], new int[size + 1], new char[in.getInt()]);
        in.get(read.counts).asIntBuffer().get(read.terms).get(read.firstUse);
        in.position(in.limit() - 2 * read.uses.length).asCharBuffer().get(read.uses);
        return read;
    }

    /** Gathers uses in any order. */
    static final class Builder {
        private long[] entries = new long[32];
        private int size;

        /** The word, the identifier that it starts, and if wanted the pair that it ends. */
        void addWord(Words words, int word, int passage, boolean pairs) {
            add(words.term(Field.WORD, word, word), passage);
            int last = words.identifierEnd(word);
            if (last > word) {
                add(words.term(Field.NAME, word, last), passage);
            }
            if (pairs && word > 0) {
                add(words.term(Field.PAIR, word - 1, word), passage);
            }
        }

        void add(int term, int passage) {
            if (size == entries.length) {
                entries = Arrays.copyOf(entries, size * 2);
            }
            entries[size++] = ((long) term << Integer.SIZE) | passage;
        }

        Terms build() {
            Arrays.sort(entries, 0, size);
            int[] terms = new int[size];
            byte[] counts = new byte[size];
            int[] firstUse = new int[size + 1];
            char[] uses = new char[size];
            int distinct = 0;
            int used = 0;
            for (int at = 0; at < size; at++) {
                int term = (int) (entries[at] >> Integer.SIZE);
                if (distinct == 0 || terms[distinct - 1] != term) {
                    firstUse[distinct] = used;
                    terms[distinct++] = term;
                }
                counts[distinct - 1] = (byte) Math.min(Byte.MAX_VALUE, counts[distinct - 1] + 1);
                if (at == 0 || entries[at] != entries[at - 1]) {
                    uses[used++] = (char) (((int) entries[at] << COUNT_BITS) | 1);
                } else if ((uses[used - 1] & COUNT_MASK) < COUNT_MASK) {
                    uses[used - 1]++;
                }
            }
            firstUse[distinct] = used;
            return new Terms(
                    Arrays.copyOf(terms, distinct),
                    Arrays.copyOf(counts, distinct),
                    Arrays.copyOf(firstUse, distinct + 1),
                    Arrays.copyOf(uses, used));
        }
    }
}
