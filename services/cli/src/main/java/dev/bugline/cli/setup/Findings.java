package dev.bugline.cli.setup;

import com.google.common.base.Strings;
import dev.bugline.cli.runtime.Terminal;
import dev.bugline.jira.domain.Finding;
import dev.bugline.platform.domain.Words;
import java.util.List;

/** Shows the findings of a check-up. */
final class Findings {
    private Findings() {}

    /** Returns how many are faults. */
    static long show(List<Finding> findings, Terminal terminal) {
        findings.forEach(
                finding -> terminal.print(Strings.padEnd(Words.lower(finding.level()), 9, ' ') + finding.text()));
        terminal.flush();
        return findings.stream()
                .filter(finding -> finding.level() == Finding.Level.FAULT)
                .count();
    }
}
