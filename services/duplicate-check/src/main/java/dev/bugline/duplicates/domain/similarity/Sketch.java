package dev.bugline.duplicates.domain.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;

/**
 * A text as a unit vector over hashed words, in the order of their hashes. Weights are whole numbers, so that sums of
 * them do not depend on their order.
 */
public final class Sketch {
    /** The weight of a word that is the whole text. */
    static final int UNIT = 2_000;

    static final int IN_TITLE = 1;
    /** In a title's leading tag, as in "Android: …" or "[parser] …". */
    static final int IN_TAG = 2;
    /** The text's own source id or Jira key. */
    static final int OWN_NAME = 4;

    private static final int ROLE_BITS = 3;

    private final String problemId;
    private final long epochSecond;
    private final float crowding;
    private final int[] terms;
    private final short[] marks;

    Sketch(String problemId, long epochSecond, float crowding, int[] terms, short[] marks) {
        this.problemId = problemId;
        this.epochSecond = epochSecond;
        this.crowding = crowding;
        this.terms = terms;
        this.marks = marks;
    }

    static short mark(double share, int roles) {
        return (short) (Math.max(1, Math.round(share * UNIT)) << ROLE_BITS | roles);
    }

    public static Sketch decode(ByteBuffer bytes) {
        long epochSecond = bytes.getLong();
        float crowding = bytes.getFloat();
        int[] terms = new int[bytes.getInt()];
        short[] marks = new short[terms.length];
        bytes.asIntBuffer().get(terms);
        bytes.position(bytes.position() + terms.length * Integer.BYTES)
                .asShortBuffer()
                .get(marks);
        bytes.position(bytes.position() + marks.length * Short.BYTES);
        byte[] problemId = new byte[bytes.remaining()];
        bytes.get(problemId);
        return new Sketch(new String(problemId, UTF_8), epochSecond, crowding, terms, marks);
    }

    public byte[] encode() {
        byte[] id = problemId.getBytes(UTF_8);
        int head = Long.BYTES + Float.BYTES + Integer.BYTES;
        ByteBuffer bytes = ByteBuffer.allocate(head + terms.length * (Integer.BYTES + Short.BYTES) + id.length)
                .putLong(epochSecond)
                .putFloat(crowding)
                .putInt(terms.length);
        for (int term : terms) {
            bytes.putInt(term);
        }
        for (short mark : marks) {
            bytes.putShort(mark);
        }
        return bytes.put(id).array();
    }

    /** The same words, as the index entry of a problem. */
    public Sketch standingFor(String problem, float howCrowded) {
        return new Sketch(problem, epochSecond, howCrowded, terms, marks);
    }

    public int size() {
        return terms.length;
    }

    public int term(int index) {
        return terms[index];
    }

    public int weight(int index) {
        return marks[index] >> ROLE_BITS;
    }

    boolean is(int index, int role) {
        return (marks[index] & role) != 0;
    }

    String problemId() {
        return problemId;
    }

    public long epochSecond() {
        return epochSecond;
    }

    float crowding() {
        return crowding;
    }
}
