groups:
  - name: bugline
    rules:
      - alert: BuglineStageMissing
        expr: (count(count by (stage) (bugline_worker_condition{stage=~"codebase-analysis|duplicate-check|planning|formatting|jira-publishing|fallback-drafts"})) or vector(0)) < 6
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: A stage has no worker. `bugline workers` names it.
      - alert: BuglineWorkerBlocked
        expr: bugline_worker_condition{condition="blocked"} == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.worker }} cannot work. `bugline workers` gives the cause."
      - alert: BuglineStageStalled
        expr: max by (stage) (bugline_stage_lag) > 0 and sum by (stage) (rate(bugline_records_total[5m])) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Records wait for {{ $labels.stage }}, and it takes none."
      - alert: BuglineDeadLetters
        expr: sum by (stage) (increase(bugline_dead_letters_total[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.stage }} could not process a record. `bugline dead-letters` says why."
