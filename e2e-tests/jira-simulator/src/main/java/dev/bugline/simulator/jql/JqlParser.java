package dev.bugline.simulator.jql;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Parses JQL by recursive descent: OR binds loosest, then AND, then NOT. */
public final class JqlParser {
    private static final int MOST_SORT_KEYS = 7;
    private static final int DEEPEST_NESTING = 100;
    private static final ImmutableSet<String> RESERVED = ImmutableSet.copyOf(
            Splitter.on(' ')
                    .split(
                            "a an abort access add after alias all alter and any are as asc at audit avg before begin between boolean break by byte catch cf char "
                                    + "character check checkpoint collate collation column commit connect continue count create current date decimal declare decrement "
                                    + "default defaults define delete delimiter desc difference distinct divide do double drop else empty encoding end equals escape "
                                    + "exclusive exec execute exists explain false fetch file field first float for from function go goto grant greater group having "
                                    + "identified if immediate in increment index initial inner inout input insert int integer intersect intersection into is isempty "
                                    + "isnull join last left less like limit lock long max min minus mode modify modulo more multiply next noaudit not notin nowait null "
                                    + "number object of on option or order outer output power previous prior privileges public raise raw remainder rename resource "
                                    + "return returns revoke right row rowid rownum rows select session set share size sqrt start strict string subtract sum synonym "
                                    + "table then to trans transaction trigger true uid union unique update user validate values view was when whenever where while with"));
    private static final ImmutableMap<String, String> ALIASES = ImmutableMap.of(
            "issuekey",
            "key",
            "issue",
            "key",
            "type",
            "issuetype",
            "createddate",
            "created",
            "updateddate",
            "updated",
            "resolutiondate",
            "resolved");
    /** Fields that sort from the greatest down unless told otherwise. */
    private static final ImmutableSet<String> DESCENDING =
            ImmutableSet.of("created", "updated", "resolved", "priority");

    private final Deque<Lexer.Token> tokens;
    private int depth;

    private JqlParser(String jql) {
        tokens = Lexer.tokens(jql);
    }

    public static Query parse(String jql) {
        return new JqlParser(jql).query();
    }

    private Query query() {
        Condition condition = atEnd() || tokens.element().is("order") ? Condition.EVERYTHING : disjunction();
        List<Query.SortKey> order = new ArrayList<>();
        if (accept("order")) {
            expect("by");
            do {
                String field = field();
                order.add(new Query.SortKey(field, !accept("asc") && (accept("desc") || DESCENDING.contains(field))));
            } while (accept(","));
        }
        if (!atEnd()) {
            throw unexpected("either 'OR' or 'AND'");
        }
        if (order.size() > MOST_SORT_KEYS) {
            throw new JqlException("ORDER BY takes at most " + MOST_SORT_KEYS + " fields.");
        }
        return new Query(condition, order);
    }

    private Condition disjunction() {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(conjunction());
        } while (accept("or") || accept("||") || accept("|"));
        return parts.size() == 1 ? parts.get(0) : new Condition.Junction(false, parts);
    }

    private Condition conjunction() {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(factor());
        } while (accept("and") || accept("&&") || accept("&"));
        return parts.size() == 1 ? parts.get(0) : new Condition.Junction(true, parts);
    }

    private Condition factor() {
        if (++depth > DEEPEST_NESTING) {
            throw JqlException.syntax("The query is nested too deeply.");
        }
        Condition condition;
        if (accept("not") || accept("!")) {
            condition = factor().negate();
        } else if (accept("(")) {
            condition = disjunction();
            expect(")");
        } else {
            condition = clause();
        }
        depth--;
        return condition;
    }

    private Condition clause() {
        String field = field();
        if (accept("was") || accept("changed")) {
            throw new JqlException("History searches do not support the '" + field + "' field.");
        }
        Operator operator = operator();
        List<Operand> operands = new ArrayList<>();
        if (operator == Operator.IN || operator == Operator.NOT_IN) {
            expect("(");
            do {
                operands.add(operand());
            } while (accept(","));
            expect(")");
        } else {
            operands.add(operand());
        }
        if ((operator == Operator.IS || operator == Operator.IS_NOT)
                && !operands.get(0).isEmpty()) {
            throw new JqlException("The operator '" + operator.symbol + "' takes only EMPTY.");
        }
        return new Condition.Clause(field, operator, operands);
    }

    private Operator operator() {
        if (accept("not")) {
            expect("in");
            return Operator.NOT_IN;
        }
        for (Operator operator : Operator.values()) {
            if (accept(operator.symbol)) {
                return operator == Operator.IS && accept("not") ? Operator.IS_NOT : operator;
            }
        }
        throw unexpected("an operator");
    }

    private Operand operand() {
        if (accept("empty") || accept("null")) {
            return Operand.EMPTY;
        }
        Lexer.Token token = text("a value, list or function");
        if (token.kind() == Lexer.Kind.WORD && accept("(")) {
            expect(")");
            return new Operand(Operand.Kind.FUNCTION, token.text().toLowerCase(Locale.ROOT));
        }
        return new Operand(token.kind() == Lexer.Kind.WORD ? Operand.Kind.BARE : Operand.Kind.QUOTED, token.text());
    }

    private String field() {
        String name = text("a field name").text().toLowerCase(Locale.ROOT);
        return ALIASES.getOrDefault(name, name);
    }

    private Lexer.Token text(String expected) {
        Lexer.Token token = tokens.element();
        if (token.kind() == Lexer.Kind.WORD && RESERVED.contains(token.text().toLowerCase(Locale.ROOT))) {
            throw JqlException.syntax("'" + token.text()
                    + "' is a reserved JQL word. You must surround it in quotation marks to use it in a query.");
        }
        if (token.kind() == Lexer.Kind.SYMBOL || atEnd()) {
            throw unexpected(expected);
        }
        return tokens.remove();
    }

    private boolean accept(String keyword) {
        boolean present = tokens.element().is(keyword);
        if (present) {
            tokens.remove();
        }
        return present;
    }

    private void expect(String keyword) {
        if (!accept(keyword)) {
            throw unexpected("'" + keyword + "'");
        }
    }

    private boolean atEnd() {
        return tokens.element().kind() == Lexer.Kind.END;
    }

    private JqlException unexpected(String expected) {
        return JqlException.syntax("Expecting " + expected
                + (atEnd()
                        ? " before the end of the query."
                        : " but got '" + tokens.element().text() + "'."));
    }
}
