package dev.bugline.planning.domain;

import dev.bugline.events.Choice;
import dev.bugline.events.Citation;
import dev.bugline.events.Fix;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Rollback;
import dev.bugline.events.SectionKind;
import dev.bugline.events.Tier;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses among the fixes that a report offers. */
final class Fixes {
    /** Remedies so named exclude each other. Others, such as phases or next steps, add up. */
    private static final Pattern ALTERNATIVE = Pattern.compile(
            "(?iu)\\b(?:option|alternativ|approach|workaround|opci[oó]n|enfoque)|^(?:solution|soluci[oó]n) \\w\\b");

    private static final Pattern MIGRATION = Pattern.compile("(?i)\\.sql$|(?:^|[/\\\\])(?:migrations?|migrate)[/\\\\]");

    private Fixes() {}

    static Optional<Fix> choose(Report report) {
        List<Remedy> remedies = report.getRemedies();
        if (remedies.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> all = matching(remedies, remedy -> true);
        List<Integer> recommended = matching(remedies, Remedy::getRecommended);
        if (!recommended.isEmpty()) {
            return Optional.of(fix(report, recommended, Choice.RECOMMENDED));
        }
        if (remedies.stream()
                        .map(Remedy::getTier)
                        .filter(Objects::nonNull)
                        .distinct()
                        .count()
                > 1) {
            List<Integer> proper = matching(remedies, remedy -> remedy.getTier() == Tier.PROPER);
            return Optional.of(
                    proper.isEmpty()
                            ? fix(
                                    report,
                                    matching(remedies, remedy -> remedy.getTier() == Tier.QUICK),
                                    Choice.SMALLEST_TIER)
                            : fix(report, proper, Choice.PROPER_TIER));
        }
        List<Integer> options = matching(
                remedies,
                remedy -> remedy.getName() != null
                        && ALTERNATIVE.matcher(remedy.getName()).find());
        if (options.size() < 2) {
            return Optional.of(fix(report, all, Choice.NO_CHOICE));
        }
        List<Integer> atCause = options.stream()
                .filter(index -> touchesCause(report, remedies.get(index)))
                .toList();
        boolean telling = atCause.size() == 1;
        int taken = telling ? atCause.get(0) : options.get(0);
        List<Integer> chosen = all.stream()
                .filter(index -> index == taken || !options.contains(index))
                .toList();
        return Optional.of(fix(report, chosen, telling ? Choice.AT_CAUSE : Choice.FIRST));
    }

    /** Empty when the report offers no fix of that tier. */
    static Optional<Fix> ofTier(Report report, Tier tier) {
        return Optional.of(matching(report.getRemedies(), remedy -> remedy.getTier() == tier))
                .filter(chosen -> !chosen.isEmpty())
                .map(chosen -> fix(report, chosen, Choice.REVIEWER));
    }

    static List<Citation> files(Report report, List<Integer> remedies) {
        return remedies.stream()
                .flatMap(index -> report.getRemedies().get(index).getFiles().stream())
                .toList();
    }

    private static Fix fix(Report report, List<Integer> chosen, Choice choice) {
        Optional<Tier> tier = chosen.stream()
                .flatMap(index ->
                        Stream.ofNullable(report.getRemedies().get(index).getTier()))
                .max(Comparator.naturalOrder());
        Fix.Builder fix = Fix.newBuilder().setRemedies(chosen).setChoice(choice).setTier(tier.orElse(null));
        List<String> paths =
                files(report, chosen).stream().map(Citation::getPath).distinct().toList();
        List<String> migrations = paths.stream().filter(MIGRATION.asPredicate()).toList();
        if (!migrations.isEmpty()) {
            fix.setRollback(Rollback.MIGRATION).setRollbackFiles(migrations);
        } else if (!paths.isEmpty()) {
            boolean staged = tier.equals(Optional.of(Tier.COMPREHENSIVE));
            fix.setRollback(staged ? Rollback.STAGED : Rollback.REVERT).setRollbackFiles(paths);
        }
        return fix.build();
    }

    private static boolean touchesCause(Report report, Remedy remedy) {
        return report.getSections().stream()
                .filter(section -> section.getKind() == SectionKind.CAUSE)
                .anyMatch(cause -> remedy.getFiles().stream()
                        .anyMatch(file -> cause.getText().contains(file.getPath())));
    }

    private static List<Integer> matching(List<Remedy> remedies, Predicate<Remedy> test) {
        return IntStream.range(0, remedies.size())
                .filter(index -> test.test(remedies.get(index)))
                .boxed()
                .toList();
    }
}
