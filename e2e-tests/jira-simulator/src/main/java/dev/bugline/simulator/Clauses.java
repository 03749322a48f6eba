package dev.bugline.simulator;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Range;
import com.google.common.primitives.Longs;
import dev.bugline.simulator.jql.Condition;
import dev.bugline.simulator.jql.JqlDates;
import dev.bugline.simulator.jql.JqlException;
import dev.bugline.simulator.jql.Operand;
import dev.bugline.simulator.jql.Operator;
import dev.bugline.simulator.jql.TextQuery;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gives each JQL field and operator its meaning. */
final class Clauses {
    private final Site site;
    private final Request request;
    private final List<String> warnings;

    Clauses(Site site, Request request, List<String> warnings) {
        this.site = site;
        this.request = request;
        this.warnings = warnings;
    }

    Filter compile(Condition.Clause clause) {
        String field = clause.field();
        return switch (field) {
            case "project" -> project(clause);
            case "key", "id" -> clause.operator().isComparison() ? keyComparison(clause) : keyMembership(clause);
            case "created", "updated", "resolved" -> date(clause);
            case "summary", "description", "environment", "comment", "text" -> text(clause);
            case "labels" -> labels(clause);
            case "component" -> named(clause, issue -> Json.elements(issue.stored("components")));
            case "statuscategory" ->
                named(clause, issue -> List.of(issue.stored("status").path("statusCategory")));
            case "creator" -> named(clause, issue -> List.of(issue.stored("reporter")));
            case "resolution" -> resolution(clause);
            case "status", "priority", "issuetype", "assignee", "reporter", "parent" ->
                named(clause, issue -> List.of(issue.stored(field)));
            // Properties are searchable only where an app indexes them.
            default -> {
                if (!field.startsWith("issue.property[")) {
                    throw new JqlException(
                            "Field '" + field + "' does not exist or you do not have permission to view it.");
                }
                yield Filter.of(issue -> false);
            }
        };
    }

    private Filter project(Condition.Clause clause) {
        List<Project> projects = new ArrayList<>();
        for (Operand operand : clause.operands()) {
            site.findProject(request, operand.text())
                    .or(() -> site.visibleProjects(request).stream()
                            .filter(project ->
                                    project.reference.path("name").asText().equalsIgnoreCase(operand.text()))
                            .findFirst())
                    .ifPresentOrElse(projects::add, () -> warnOfUnknown(operand, "project"));
        }
        Set<String> keys = projects.stream().map(Project::key).collect(Collectors.toSet());
        Predicate<Issue> test = membership(clause, issue -> false, issue -> keys.contains(issue.project()));
        boolean single = projects.size() == 1 && !clause.operator().isNegative();
        return new Filter(
                test,
                Lookup.NONE,
                single
                        ? Map.of(
                                Axis.KEY,
                                Axis.projectAround(Axis.rank(projects.get(0).id(), "-0")))
                        : Map.of());
    }

    private Filter keyMembership(Condition.Clause clause) {
        Set<Long> ids = clause.operands().stream()
                .flatMap(operand -> issue(operand).stream())
                .map(Issue::id)
                .collect(Collectors.toSet());
        return indexed(
                clause,
                membership(clause, issue -> false, issue -> ids.contains(issue.id())),
                ids.stream().map(SearchIndex::idTerm).toList());
    }

    private Filter keyComparison(Condition.Clause clause) {
        Operand operand = clause.operands().get(0);
        Long id = Longs.tryParse(operand.text());
        if (id != null) {
            return within(Axis.ID, clause.operator().range(id));
        }
        return issue(operand)
                .map(issue -> within(
                        Axis.KEY,
                        clause.operator().range(issue.keyRank()).intersection(Axis.projectAround(issue.keyRank()))))
                .orElseGet(() -> Filter.of(issue -> false));
    }

    private Optional<Issue> issue(Operand operand) {
        Optional<Issue> issue = site.findIssue(request, operand.text());
        if (issue.isEmpty()) {
            warnings.add("An issue with key '" + operand.text() + "' does not exist for field 'key'.");
        }
        return issue;
    }

    private Filter date(Condition.Clause clause) {
        Optional<Axis> axis = Axis.named(clause.field());
        Function<Issue, Optional<Long>> timeOf = issue -> axis.isPresent()
                ? Optional.of(axis.get().of(issue))
                : Optional.ofNullable(issue.resolved).map(Instant::toEpochMilli);
        List<Long> times = clause.operands().stream()
                .filter(operand -> !operand.isEmpty())
                .map(this::millis)
                .toList();
        if (times.size() == 1 && (clause.operator().isComparison() || clause.operator() == Operator.EQUALS)) {
            Range<Long> range = clause.operator().range(times.get(0));
            return axis.map(known -> within(known, range))
                    .orElseGet(() ->
                            Filter.of(issue -> timeOf.apply(issue).filter(range).isPresent()));
        }
        return Filter.of(membership(
                clause,
                issue -> timeOf.apply(issue).isEmpty(),
                issue -> timeOf.apply(issue).filter(times::contains).isPresent()));
    }

    private long millis(Operand operand) {
        return JqlDates.read(operand, site.clock.instant(), site.account.timeZone())
                .toEpochMilli();
    }

    private Filter text(Condition.Clause clause) {
        String field = clause.field();
        if (clause.operator() == Operator.IS || clause.operator() == Operator.IS_NOT) {
            return Filter.of(
                    membership(clause, issue -> issue.searchableText(field).isEmpty(), issue -> false));
        }
        if (clause.operator() != Operator.CONTAINS && clause.operator() != Operator.NOT_CONTAINS) {
            throw clause.unsupported();
        }
        TextQuery query = TextQuery.parse(clause.operands().get(0).text());
        Predicate<Issue> matches = issue -> query.matches(issue.searchableText(field));
        if (clause.operator().isNegative()) {
            return Filter.of(
                    matches.negate().and(issue -> !issue.searchableText(field).isEmpty()));
        }
        return new Filter(
                matches,
                Lookup.any(
                        query.wholeWords().stream().map(Clauses::byRarestWord).toList()),
                Map.of());
    }

    private static Lookup byRarestWord(List<String> words) {
        return Lookup.all(words.stream()
                .map(word -> Lookup.of(List.of(SearchIndex.wordTerm(word))))
                .toList());
    }

    private Filter labels(Condition.Clause clause) {
        Set<String> wanted = values(clause);
        Predicate<Issue> test = membership(
                clause,
                issue -> issue.stored("labels").isEmpty(),
                issue -> issue.labels().stream().map(Clauses::lowerCase).anyMatch(wanted::contains));
        return indexed(clause, test, wanted.stream().map(SearchIndex::labelTerm).toList());
    }

    private Filter resolution(Condition.Clause clause) {
        List<Operand> operands = clause.operands().stream()
                .map(operand -> operand.text().equalsIgnoreCase("unresolved") ? Operand.EMPTY : operand)
                .toList();
        for (Operand operand : operands) {
            if (!operand.isEmpty()
                    && site.catalogue.resolutions().stream()
                            .noneMatch(known -> isNamed(known, Set.of(lowerCase(operand.text()))))) {
                warnOfUnknown(operand, "resolution");
            }
        }
        return named(
                new Condition.Clause(clause.field(), clause.operator(), operands),
                issue -> List.of(issue.stored("resolution")));
    }

    private Filter named(Condition.Clause clause, Function<Issue, List<JsonNode>> valuesOf) {
        Set<String> wanted = values(clause);
        return Filter.of(membership(
                clause,
                issue -> valuesOf.apply(issue).stream().allMatch(JsonNode::isNull),
                issue -> valuesOf.apply(issue).stream().anyMatch(value -> isNamed(value, wanted))));
    }

    private static boolean isNamed(JsonNode value, Set<String> names) {
        return Stream.of("id", "key", "name", "accountId")
                .anyMatch(member -> value.has(member)
                        && names.contains(lowerCase(value.path(member).asText())));
    }

    private static Set<String> values(Condition.Clause clause) {
        return clause.operands().stream()
                .filter(operand -> !operand.isEmpty())
                .map(operand -> {
                    if (operand.kind() != Operand.Kind.FUNCTION) {
                        return lowerCase(operand.text());
                    }
                    if (!operand.text().equals("currentuser")) {
                        throw new JqlException("Unable to find JQL function '" + operand.text() + "()'.");
                    }
                    return Users.ACCOUNT;
                })
                .collect(Collectors.toSet());
    }

    /** A negative operator never matches an empty field, whatever its operands. */
    private static Predicate<Issue> membership(
            Condition.Clause clause, Predicate<Issue> isEmpty, Predicate<Issue> hasValue) {
        if (!clause.operator().isMembership()) {
            throw clause.unsupported();
        }
        if (clause.operator().isNegative()) {
            return isEmpty.or(hasValue).negate();
        }
        return clause.operands().contains(Operand.EMPTY) ? isEmpty.or(hasValue) : hasValue;
    }

    private static Filter indexed(Condition.Clause clause, Predicate<Issue> test, List<String> terms) {
        return clause.operator().isNegative() || clause.operands().contains(Operand.EMPTY)
                ? Filter.of(test)
                : new Filter(test, Lookup.of(terms), Map.of());
    }

    private static Filter within(Axis axis, Range<Long> range) {
        return new Filter(issue -> range.contains(axis.of(issue)), Lookup.NONE, Map.of(axis, range));
    }

    private void warnOfUnknown(Operand operand, String field) {
        warnings.add("The value '" + operand.text() + "' does not exist for the field '" + field + "'.");
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
