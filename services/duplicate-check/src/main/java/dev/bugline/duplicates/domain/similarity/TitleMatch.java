package dev.bugline.duplicates.domain.similarity;

/**
 * How far one text's title is found in another text.
 *
 * @param covered the share of the title's rarity that the other text uses anywhere
 * @param echoed the share that the other's title uses
 * @param tagShared whether the title has a leading tag, and the other's has all of it
 * @param tagAbsent whether the other text lacks a word of that tag
 * @param areaAbsent whether it lacks a word of the title that the project often uses as a tag
 */
record TitleMatch(double covered, double echoed, boolean tagShared, boolean tagAbsent, boolean areaAbsent) {

    /** The arrays give the places of the shared words in each text. */
    static TitleMatch of(Sketch text, int[] inText, Sketch other, int[] inOther, Vocabulary vocabulary) {
        double whole = Double.MIN_NORMAL;
        double covered = 0;
        double echoed = 0;
        int tagWords = 0;
        int tagWordsShared = 0;
        boolean tagAbsent = false;
        boolean areaAbsent = false;
        int next = 0;
        for (int index = 0; index < text.size(); index++) {
            if (!text.is(index, Sketch.IN_TITLE)) {
                continue;
            }
            while (next < inText.length && inText[next] < index) {
                next++;
            }
            double rarity = vocabulary.rarity(text.term(index));
            boolean tag = text.is(index, Sketch.IN_TAG);
            whole += rarity;
            tagWords += tag ? 1 : 0;
            if (next < inText.length && inText[next] == index) {
                covered += rarity;
                echoed += other.is(inOther[next], Sketch.IN_TITLE) ? rarity : 0;
                tagWordsShared += tag && other.is(inOther[next], Sketch.IN_TAG) ? 1 : 0;
            } else {
                tagAbsent |= tag;
                areaAbsent |= vocabulary.isTag(text.term(index));
            }
        }
        boolean tagShared = tagWords > 0 && tagWords == tagWordsShared;
        return new TitleMatch(covered / whole, echoed / whole, tagShared, tagAbsent, areaAbsent);
    }
}
