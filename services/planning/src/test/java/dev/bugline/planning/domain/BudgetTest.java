package dev.bugline.planning.domain;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private static final Instant START = Instant.EPOCH;

    private final Budget budget = new Budget(100);

    @Test
    void shouldCountCallsUnderWayAtTheirMostAndFinishedOnesAtTheirCost() {
        assertThat(budget.reserve(60, START)).isTrue();
        assertThat(budget.reserve(60, START)).isFalse();
        budget.settle(60, 40);
        assertThat(budget.reserve(60, START)).isTrue();
    }

    @Test
    void shouldRenewAfterAnHour() {
        assertThat(budget.reserve(100, START)).isTrue();
        budget.settle(100, 100);
        assertThat(budget.reserve(1, START.plusSeconds(3599))).isFalse();
        assertThat(budget.reserve(100, START.plusSeconds(3600))).isTrue();
    }
}
