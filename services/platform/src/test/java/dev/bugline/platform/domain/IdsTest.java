package dev.bugline.platform.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Marker;
import java.util.List;
import org.junit.jupiter.api.Test;

class IdsTest {
    /** The digest is that of the bytes 02 00 00 00 "ab" 01 00 00 00 "c". */
    @Test
    void shouldNeverChangeSinceMarkersInJiraDependOnIt() {
        assertThat(Ids.of("p", "ab", "c"))
                .isEqualTo("p-60014a36d7b05b0730e42a8b96faa1ff")
                .isNotEqualTo(Ids.of("p", "a", "bc"));
    }

    @Test
    void shouldFindTheLastMarkerEvenWhenWikiMarkupEscapedIt() {
        Marker quoted = new Marker(Ids.of("p", "quoted"), null, List.of());
        Marker own = new Marker(Ids.of("p", "own"), Ids.of("r", "own"), List.of());
        String text = Footers.of(quoted) + "\n\n" + Footers.of(own).replace("-", "\\-");

        assertThat(Footers.ticketMarker(text)).contains(own);
        assertThat(Footers.commentMarker(text)).isEmpty();
    }
}
