package dev.bugline.intake.submit;

import dev.bugline.intake.domain.Item;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.domain.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The items of one request or record. They are accepted as a whole, so they are held in memory, and so they are bounded. */
public final class Parcel implements Consumer<Item> {
    public static final int MOST_ITEMS = 10_000;

    /** A small compressed body can hold far more. */
    private static final long MOST_CHARACTERS = 32L * 1024 * 1024;

    /** The parcel is past a limit. */
    public static final class TooLarge extends BuglineException {
        TooLarge(String message) {
            super(message);
        }
    }

    private final List<Item> items = new ArrayList<>();
    private long characters;

    @Override
    public void accept(Item item) {
        if (item instanceof Item.Accepted accepted) {
            characters += accepted.report().getBody().length();
        }
        if (items.size() == MOST_ITEMS || characters > MOST_CHARACTERS) {
            throw new TooLarge("One batch may hold %s and %d MiB of text. Send it in parts."
                    .formatted(Words.count(MOST_ITEMS, "report"), MOST_CHARACTERS >> 20));
        }
        items.add(item);
    }

    public List<Item> items() {
        return items;
    }
}
