package dev.bugline.simulator;

import com.google.common.collect.Range;
import dev.bugline.simulator.jql.Condition;
import dev.bugline.simulator.jql.JqlException;
import dev.bugline.simulator.jql.JqlParser;
import dev.bugline.simulator.jql.Operator;
import dev.bugline.simulator.jql.Query;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A request's JQL, compiled for its caller: which issues match, and in what order. */
final class Search {
    /** The issues of one project that lie within one range. */
    record Section(String project, Axis axis, Range<Long> range) {}

    final Filter filter;
    final Comparator<Issue> order;
    /** The axis that leads the order, if one does. */
    final Optional<Axis> leadingAxis;

    final boolean descending;
    /** Present when the query asks for a section and nothing more. */
    final Optional<Section> section;

    final List<String> warnings = new ArrayList<>();

    Search(Site site, Request request) {
        try {
            Query query = JqlParser.parse(request.parameter("jql"));
            if (site.isCloud() && query.condition().equals(Condition.EVERYTHING)) {
                throw new JqlException(
                        "Unbounded JQL queries are not allowed here. Please add a search restriction to your query.");
            }
            Clauses clauses = new Clauses(site, request, warnings);
            filter = Filter.all(
                    List.of(compile(query.condition(), clauses), Filter.of(issue -> site.isVisible(request, issue))));
            List<Query.SortKey> keys =
                    query.order().isEmpty() ? List.of(new Query.SortKey("created", true)) : query.order();
            leadingAxis = Axis.named(keys.get(0).field());
            descending = keys.get(0).descending();
            order = Stream.concat(keys.stream(), Stream.of(new Query.SortKey("id", descending)))
                    .map(Search::comparator)
                    .reduce(Comparator::thenComparing)
                    .orElseThrow();
            section = section(query.condition(), site, request);
        } catch (JqlException e) {
            throw Refusal.of(400, String.valueOf(e.getMessage()));
        }
        // Cloud lets values that name nothing pass in silence; Data Center does so only when told to.
        if (!site.isCloud()
                && !warnings.isEmpty()
                && !request.parameter("validateQuery").equals("false")) {
            throw Refusal.of(400, warnings);
        }
    }

    private static Optional<Section> section(Condition condition, Site site, Request request) {
        List<Condition> parts = condition instanceof Condition.Junction junction && junction.all()
                ? junction.parts()
                : List.of(condition);
        if (parts.isEmpty()
                || parts.size() > 2
                || !(parts.get(0) instanceof Condition.Clause first)
                || !first.field().equals("project")
                || first.operator() != Operator.EQUALS) {
            return Optional.empty();
        }
        Optional<String> project =
                site.findProject(request, first.operands().get(0).text()).map(Project::key);
        if (parts.size() == 1) {
            return project.map(key -> new Section(key, Axis.ID, Range.all()));
        }
        if (!(parts.get(1) instanceof Condition.Clause second)
                || !second.operator().isComparison()) {
            return Optional.empty();
        }
        return new Clauses(site, request, new ArrayList<>())
                .compile(second).bounds().entrySet().stream()
                        .findFirst()
                        .flatMap(bound -> project.map(key -> new Section(key, bound.getKey(), bound.getValue())));
    }

    private static Filter compile(Condition condition, Clauses clauses) {
        if (condition instanceof Condition.Junction junction) {
            List<Filter> parts = junction.parts().stream()
                    .map(part -> compile(part, clauses))
                    .toList();
            return junction.all() ? Filter.all(parts) : Filter.any(parts);
        }
        return clauses.compile((Condition.Clause) condition);
    }

    private static Comparator<Issue> comparator(Query.SortKey key) {
        Comparator<Issue> ascending = Axis.named(key.field())
                .map(axis -> Comparator.comparingLong(axis::of))
                .orElseGet(() -> switch (key.field()) {
                    case "resolved" ->
                        Comparator.comparing(issue -> Objects.requireNonNullElse(issue.resolved, Instant.MAX));
                    case "summary" -> Comparator.comparing(Issue::summary, String.CASE_INSENSITIVE_ORDER);
                    case "priority" ->
                        Comparator.comparingInt(
                                issue -> -issue.stored("priority").path("id").asInt());
                    case "project", "status", "resolution", "issuetype" ->
                        Comparator.comparingInt(
                                issue -> issue.stored(key.field()).path("id").asInt());
                    default -> throw new JqlException("Not able to sort using field '" + key.field() + "'.");
                });
        return key.descending() ? ascending.reversed() : ascending;
    }
}
