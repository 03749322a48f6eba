package dev.bugline.simulator.jql;

import com.google.common.collect.Range;

/** The operators of a clause. */
public enum Operator {
    EQUALS("="),
    NOT_EQUALS("!="),
    IN("in"),
    NOT_IN("not in"),
    IS("is"),
    IS_NOT("is not"),
    CONTAINS("~"),
    NOT_CONTAINS("!~"),
    LESS("<"),
    AT_LEAST(">="),
    GREATER(">"),
    AT_MOST("<=");

    final String symbol;

    Operator(String symbol) {
        this.symbol = symbol;
    }

    public boolean isNegative() {
        return this == NOT_EQUALS || this == NOT_IN || this == IS_NOT || this == NOT_CONTAINS;
    }

    public boolean isComparison() {
        return this == LESS || this == AT_LEAST || this == GREATER || this == AT_MOST;
    }

    public boolean isMembership() {
        return !isComparison() && this != CONTAINS && this != NOT_CONTAINS;
    }

    /** The values that pass a comparison with this one. */
    public Range<Long> range(long value) {
        return switch (this) {
            case EQUALS -> Range.singleton(value);
            case LESS -> Range.lessThan(value);
            case AT_MOST -> Range.atMost(value);
            case GREATER -> Range.greaterThan(value);
            case AT_LEAST -> Range.atLeast(value);
            default -> throw new IllegalStateException(this + " is no comparison");
        };
    }

    Operator negate() {
        return switch (this) {
            case EQUALS -> NOT_EQUALS;
            case NOT_EQUALS -> EQUALS;
            case IN -> NOT_IN;
            case NOT_IN -> IN;
            case IS -> IS_NOT;
            case IS_NOT -> IS;
            case CONTAINS -> NOT_CONTAINS;
            case NOT_CONTAINS -> CONTAINS;
            case LESS -> AT_LEAST;
            case AT_LEAST -> LESS;
            case GREATER -> AT_MOST;
            case AT_MOST -> GREATER;
        };
    }
}
