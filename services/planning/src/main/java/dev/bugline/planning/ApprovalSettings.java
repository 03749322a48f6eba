package dev.bugline.planning;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.bugline.events.Priority;
import dev.bugline.events.Problem;
import dev.bugline.platform.domain.Events;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.util.List;
import java.util.function.Predicate;

/** Which plans wait for a person. By default none does. */
final class ApprovalSettings {
    static final Setting<List<Priority>> PRIORITIES = Setting.of(
                    "approval.priorities",
                    new TypeReference<List<Priority>>() {},
                    "Plans of these priorities wait for `bugline review`, as in `[highest, high]`.")
            .withDefault(List.of())
            .with(Setting.Trait.SHAREABLE, Setting.Trait.DECISIVE);

    static final Setting<List<String>> ROUTES = Setting.of(
                    "approval.routes",
                    new TypeReference<List<String>>() {},
                    "All plans of these routes wait. Every report takes the route `default`.")
            .withDefault(List.of())
            .mustBe("[default] or empty", routes -> routes.stream().allMatch(Events.DEFAULT_SCOPE::equals))
            .with(Setting.Trait.SHAREABLE, Setting.Trait.DECISIVE);

    static final List<Setting<?>> ALL = List.of(PRIORITIES, ROUTES);

    private ApprovalSettings() {}

    static Predicate<Problem> rule(Settings settings) {
        List<Priority> priorities = settings.get(PRIORITIES);
        List<String> routes = settings.get(ROUTES);
        return problem -> routes.contains(problem.getScope())
                || priorities.stream()
                        .anyMatch(priority -> priority == problem.getReport().getPriority());
    }
}
