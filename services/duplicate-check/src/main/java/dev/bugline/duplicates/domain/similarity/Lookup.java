package dev.bugline.duplicates.domain.similarity;

/** Finds a query's words by their hashes. The table is sparse, so a word that the query lacks mostly costs one read. */
final class Lookup {
    private final Sketch query;

    /** Each word's index plus one, at the first free place from its hash. */
    private final int[] places;

    Lookup(Sketch query) {
        this.query = query;
        this.places = new int[Integer.highestOneBit(query.size() + 1) << 4];
        for (int index = 0; index < query.size(); index++) {
            places[placeOf(query.term(index))] = index + 1;
        }
    }

    Sketch query() {
        return query;
    }

    /** -1 when the query lacks the word. */
    int indexOf(int term) {
        return places[placeOf(term)] - 1;
    }

    private int placeOf(int term) {
        int place = term & (places.length - 1);
        while (places[place] != 0 && query.term(places[place] - 1) != term) {
            place = (place + 1) & (places.length - 1);
        }
        return place;
    }
}
