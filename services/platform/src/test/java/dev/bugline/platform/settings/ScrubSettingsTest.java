package dev.bugline.platform.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bugline.platform.domain.BuglineException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScrubSettingsTest {
    @Test
    void shouldAddAPatternToTheBuiltInRules() {
        assertThat(ScrubSettings.scrubber(withPattern("ACME-\\d+")).scrub("ACME-7 in /home/dev1/a"))
                .isEqualTo("REDACTED in ~/a");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(unclosed", "(a)\\1", "a(?=b)", "a*"})
    void shouldRefuseAnUnusablePatternWhenSettingsAreRead(String pattern) {
        assertThatThrownBy(() -> withPattern(pattern))
                .isInstanceOf(BuglineException.class)
                .hasMessageContainingAll("scrub.patterns", "RE2");
    }

    private static Settings withPattern(String pattern) {
        return Settings.of(ScrubSettings.ALL, Map.of("scrub.patterns", List.of(pattern)));
    }
}
