package dev.bugline.simulator.jql;

import java.util.List;

/** A query's condition. NOT does not appear: as in Jira, it is pushed down into the operators. */
public sealed interface Condition {
    Condition EVERYTHING = new Junction(true, List.of());

    Condition negate();

    /** AND if {@code all}, else OR. */
    record Junction(boolean all, List<Condition> parts) implements Condition {
        @Override
        public Condition negate() {
            return new Junction(!all, parts.stream().map(Condition::negate).toList());
        }
    }

    /** One field compared with one operand, or with several under IN. */
    record Clause(String field, Operator operator, List<Operand> operands) implements Condition {
        @Override
        public Condition negate() {
            return new Clause(field, operator.negate(), operands);
        }

        public JqlException unsupported() {
            return new JqlException(
                    "The operator '" + operator.symbol + "' is not supported by the '" + field + "' field.");
        }
    }
}
