package dev.bugline.jira.domain.markup;

import com.google.common.collect.Sets;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a span looks, and where it links to. */
record Style(Set<Mark> marks, @Nullable String href) {
    static final Style PLAIN = new Style(Set.of(), null);

    enum Mark {
        STRONG,
        EM,
        STRIKE,
        CODE
    }

    /** Code replaces the other marks, since ADF allows none beside it. */
    Style with(Mark mark) {
        Set<Mark> all = mark == Mark.CODE ? Set.of(mark) : Sets.union(marks, Set.of(mark));
        return new Style(Sets.immutableEnumSet(all), href);
    }

    Style linkedTo(String address) {
        return new Style(marks, address);
    }
}
