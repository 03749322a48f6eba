package dev.bugline.formatting.domain;

/** Every word that Bugline itself puts on a ticket, in CommonMark. */
enum Phrase {
    FIX_SUMMARY("Fix %s: %s", "Corregir %s: %s"),
    UNTITLED("Report from %s", "Informe de %s"),
    TITLE("Reported as", "Título original"),
    REGRESSION(
            "**Regression of %s**, which was closed as fixed on %s.",
            "**Regresión de %s**, que se cerró como corregida el %s."),
    SOURCE("Source", "Origen"),

    REPRODUCTION("Steps to reproduce", "Pasos para reproducir"),
    EXPECTED("Expected", "Resultado esperado"),
    ACTUAL("Actual", "Resultado obtenido"),
    CAUSE("Cause", "Causa"),
    IMPACT("Impact", "Impacto"),
    DETAILS("More from the report", "Más datos del informe"),

    ACCEPTANCE("Acceptance criteria", "Criterios de aceptación"),
    GIVEN_STEPS("**Given** the steps above, **then**: %s", "**Dados** los pasos anteriores, **entonces**: %s"),
    PASSES("%s passes", "%s pasa"),
    NO_LONGER_FAILS("%s no longer fails with %s", "%s ya no falla con %s"),

    PLAN("Plan", "Plan"),
    RECOMMENDED("The report recommends this fix.", "El informe recomienda esta solución."),
    PROPER_TIER(
            "Chosen as the middle tier, since the report recommends none.",
            "Elegida por ser el nivel intermedio, ya que el informe no recomienda ninguna."),
    SMALLEST_TIER(
            "Chosen as the smaller change, since the report recommends none.",
            "Elegida por ser el cambio menor, ya que el informe no recomienda ninguna."),
    AT_CAUSE(
            "Chosen because it alone changes the file that holds the cause. The report recommends none.",
            "Elegida porque solo ella cambia el archivo donde está la causa. El informe no recomienda ninguna."),
    FIRST(
            "Taken only because it comes first. The report recommends none.",
            "Tomada solo por ser la primera. El informe no recomienda ninguna."),
    BY_REVIEWER("Chosen in the review of the plan.", "Elegida al revisar el plan."),
    FEEDBACK("From the review of the plan", "De la revisión del plan"),
    QUICK("Quick fix", "Solución rápida"),
    PROPER("Proper fix", "Solución adecuada"),
    COMPREHENSIVE("Comprehensive fix", "Solución integral"),
    MARKED_RECOMMENDED("%s (recommended)", "%s (recomendada)"),
    UNNAMED_FIX("Fix %s", "Solución %s"),
    FILES("Files", "Archivos"),
    BENEFITS("Benefits", "Ventajas"),
    RISKS("Risks", "Riesgos"),
    TRADE_OFFS("Trade-offs and risks", "Inconvenientes y riesgos"),
    TESTS("Tests to extend", "Pruebas que ampliar"),
    ROLLBACK("Rollback", "Reversión"),
    REVERT(
            "revert the change to %s, as the fix names no migration",
            "revertir el cambio en %s, ya que la solución no nombra ninguna migración"),
    STAGED(
            "release the changes to %s in stages that can each be reverted",
            "publicar los cambios de %s en etapas que se puedan revertir por separado"),
    MIGRATION(
            "a revert does not undo %s once it is applied, so write the reverse migration too",
            "revertir el código no deshace %s una vez aplicado; hace falta la migración inversa"),
    OTHER_FIXES("Other fixes considered", "Otras soluciones consideradas"),
    OFFERED_FIXES("Fixes that the report offers", "Soluciones que propone el informe"),

    CODE("Code", "Código"),
    WHERE_TO_LOOK("Where to look", "Dónde mirar"),
    IN_FUNCTION("%s in %s", "%s en %s"),
    INNERMOST_FRAME(
            "the trace's innermost frame in this repository", "el marco más interno de la traza en este repositorio"),
    CALLER("further up the trace", "más arriba en la traza"),
    NAMED("named in the report", "nombrado en el informe"),
    GUESSED("found by search", "hallado por búsqueda"),
    FUNCTION_AT("%s at line %s", "%s en la línea %s"),
    LAST_CHANGED("Last changed in %s by %s on %s: %s", "Último cambio en %s, de %s, el %s: %s"),
    OWNERS("Owners", "Responsables"),
    ABSENT("Cited, but not in the repository", "Citados, pero no están en el repositorio"),
    NOT_AS_CITED("Not as cited", "No coinciden con lo citado"),
    MOVED("%s (moved: cited as %s)", "%s (movido: citado como %s)"),
    LINE_MOVED("%s (moved: cited at line %s)", "%s (movido: citado en la línea %s)"),
    FUNCTION_MISSING("%s (has no function %s)", "%s (no tiene la función %s)"),
    LINE_MISSING("%s (has no line %s)", "%s (no tiene línea %s)"),
    AMBIGUOUS("%s (several files match)", "%s (coinciden varios archivos)"),
    MISSING("%s (not in the repository)", "%s (no está en el repositorio)"),
    UNCHECKED("%s (not checked)", "%s (sin comprobar)"),
    MORE("%s more", "%s más"),
    CHECKED_AT("Checked against %s at %s.", "Comprobado en %s, commit %s."),
    CHECKED_FOLDER("Checked against the files of %s.", "Comprobado en los archivos de %s."),
    UNREAD("Could not be read", "No se pudo leer"),

    RELATED("Possibly related", "Posiblemente relacionados"),

    SUGGESTED_BY("*Suggested by the model %s:*", "*Sugerencia del modelo %s:*"),
    SUGGESTED("%s *(a model's suggestion)*", "%s *(sugerencia de un modelo)*"),
    SUGGESTED_TESTS("Tests", "Pruebas"),
    BY_MODEL(
            "The model %s wrote the ticket's summary and the parts that are marked as suggestions.",
            "El modelo %s redactó el título y las partes marcadas como sugerencias."),
    PLANNED_BY_MODEL(
            "The model %s suggested the plan. Rules wrote the rest: %s.",
            "El modelo %s sugirió el plan. El resto se redactó con reglas: %s."),
    BY_RULES(
            "Planned and written by rules, not by the model %s: %s.",
            "Planificado y redactado con reglas, no con el modelo %s: %s."),

    SEEN_ONCE("**Seen once**", "**Visto una vez**"),
    SEEN("**Seen %s times**", "**Visto %s veces**"),
    LAST_SEEN("%s, most recently on %s.", "%s, la última el %s."),
    SAME_BECAUSE("Merged because", "Motivo de la fusión"),
    ANOTHER_REPORT("Another report of this problem", "Otro informe de este problema"),
    UPDATE("Update", "Actualización"),
    RECOUNTED(
            "%s. The count was corrected after report %s was found to be a different problem.",
            "%s. El recuento se corrigió al resultar el informe %s un problema distinto."),
    WITHDRAWN(
            "Report %s was added here by mistake. It is a different problem and is now tracked separately.",
            "El informe %s se añadió aquí por error. Es un problema distinto y ahora se sigue por separado.");

    private final String english;
    private final String spanish;

    Phrase(String english, String spanish) {
        this.english = english;
        this.spanish = spanish;
    }

    String in(Language language) {
        return switch (language) {
            case ENGLISH -> english;
            case SPANISH -> spanish;
        };
    }
}
