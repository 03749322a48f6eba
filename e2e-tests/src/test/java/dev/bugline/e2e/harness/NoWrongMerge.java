package dev.bugline.e2e.harness;

import com.google.common.collect.Iterables;
import dev.bugline.events.IssueMirrored;
import dev.bugline.events.Marker;
import dev.bugline.events.ProblemOpened;
import dev.bugline.events.Report;
import dev.bugline.events.ReportAnalysed;
import dev.bugline.events.ReportMerged;
import dev.bugline.events.VerdictGiven;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A report that merged by itself shares its text, its source's identity or its original exception with an earlier one. */
final class NoWrongMerge {
    private NoWrongMerge() {}

    static List<String> breaches(History history) {
        Set<String> verdicts = History.only(history.inputs(), VerdictGiven.class)
                .map(VerdictGiven::getReportId)
                .collect(Collectors.toSet());
        Set<String> mirrored = History.only(history.inputs(), IssueMirrored.class)
                .flatMap(issue -> Stream.ofNullable(issue.getMarker()))
                .map(Marker::getProblemId)
                .collect(Collectors.toSet());
        Set<String> opened = History.only(history.decisions(), ProblemOpened.class)
                .map(ProblemOpened::getProblemId)
                .collect(Collectors.toSet());
        Map<String, Set<String>> reportsByGround = new HashMap<>();
        History.only(history.inputs(), IssueMirrored.class)
                .forEach(issue -> reportsByGround
                        .computeIfAbsent(
                                letters(issue.getSummary() + issue.getDescription()), unused -> new HashSet<>())
                        .add(issue.getIssueId()));
        History.only(history.inputs(), ReportAnalysed.class)
                .map(ReportAnalysed::getReport)
                .forEach(report -> grounds(report)
                        .forEach(ground -> reportsByGround
                                .computeIfAbsent(ground, unused -> new HashSet<>())
                                .add(report.getId())));
        return History.only(history.decisions(), ReportMerged.class)
                // The earlier report of a problem that only Jira remembers is not on this log.
                .filter(merged -> opened.contains(merged.getProblemId()) || !mirrored.contains(merged.getProblemId()))
                .map(ReportMerged::getReport)
                .filter(report -> report.getJiraKey() == null && !verdicts.contains(report.getId()))
                .filter(report -> grounds(report)
                        .allMatch(ground -> reportsByGround.get(ground).size() == 1))
                .map(report -> "'" + report.getTitle() + "' merged with no identity in common")
                .toList();
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static Stream<String> grounds(Report report) {
        Stream<String> text =
                report.getBody().isBlank() ? Stream.empty() : Stream.of(letters(report.getTitle() + report.getBody()));
        Stream<String> exceptions = report.getTraces().stream()
                .filter(unused -> report.getMostlyTrace())
                .map(trace -> "thrown " + Iterables.getLast(trace.getChain()).getType());
        return Stream.of(text, exceptions, Stream.ofNullable(report.getSourceIdentity()))
                .flatMap(Function.identity());
    }
}
