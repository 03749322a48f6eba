package dev.bugline.intake.domain.outline;

import dev.bugline.events.SectionKind;
import dev.bugline.events.Tier;
import dev.bugline.intake.domain.PluginFormat;
import dev.bugline.intake.domain.Texts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The headings and labels that reports use, in English and Spanish. All take names in the form of {@link Texts#key}. */
public final class Vocabulary {
    /** A name with "*" also gives its meaning to a short heading that contains it. */
    private static final String NAMES = """
            SUMMARY: *summary, *description, *overview, issue, the issue, problem, the problem, *problem statement, bug,
              *symptom, *symptoms, *what happened, *what went wrong, whats wrong, *describe the bug, details, issue details,
              bug details, tl dr, tldr, background, context, problem description, issue description, bug description,
              bug summary, executive summary, problem summary, *resumen, *descripcion, problema, el problema, *sintoma,
              *sintomas, *que paso, *que ocurre, *que ha pasado, contexto, incidencia, resumen del problema,
              descripcion del problema, descripcion del error, resumen ejecutivo, problema reportado
            MOTIVATION: *motivation, *use case, *use cases, *user story, feature, *feature request, *feature description,
              *is your feature request related, *motivacion, *caso de uso, *historia de usuario, justificacion
            REPRODUCTION: *reproduce, *reproduction, *reproducing, *reproducer, *reproducible, *repro, *replicate, steps, str,
              steps to reproduce, step to reproduce, to reproduce, how to reproduce, reproduction steps, repro steps,
              reproducible steps, steps to replicate, steps to repro, code to reproduce, repro sequence, repo steps, test steps,
              *test case, testcase, test code, *sample code, *code sample, *minimal example, *preconditions,
              *what did you do, pasos, *reproducir, *reproduccion, pasos para reproducir, como reproducir,
              como reproducirlo, pasos para reproducirlo, pasos de reproduccion
            EXPECTED: *expected, *expect, expectation, expected result, expected results, expected behavior,
              expected behaviour, expected output, expected outcome, *desired behavior, *desired behaviour,
              *what should happen, *what should have happened, *esperado, *esperados, *esperaba, *esperabas,
              resultado esperado, resultados esperados, comportamiento esperado
            ACTUAL: *actual, *actually, *observed, *instead, result, results, got, actual result, actual results,
              actual behavior, actual behaviour, actual output, actual outcome, observed behavior, observed behaviour,
              observed result, *current behavior, *current behaviour, current result, what happens, *obtenido, *observado,
              resultado, resultado obtenido, resultado actual, resultado real, comportamiento actual,
              comportamiento observado
            CAUSE: *root cause, *root causes, *cause, *causes, *diagnosis, *hypothesis, *hypotheses, *why it happens,
              *why this happens, rca, analysis, technical analysis, likely cause, probable cause, possible cause,
              possible causes, suspected cause, *causa, *causas, *diagnostico, *hipotesis, analisis, causa raiz,
              causa probable, *factores contribuyentes
            EVIDENCE: *evidence, *investigation, *timeline, *screenshot, *screenshots, findings, key findings, observations,
              *affected files, *affected code, *relevant code, *code location, location, attachments, *evidencia,
              *evidencias, *investigacion, *cronologia, *capturas, hallazgos, *archivos afectados
            IMPACT: *impact, *blast radius, *affected users, *who is affected, consequences, user impact, business impact,
              *impacto, alcance, consecuencias
            LOG: *log, *logs, *stack trace, *stacktrace, *backtrace, *traceback, trace, *error message, *error messages,
              *error output, *console output, error log, error logs, log output, crash log, relevant log output,
              *traza, *registro, *registros, *mensaje de error
            VERIFICATION: *verification, *verify, *validation, *acceptance criteria, *test plan, testing, tests,
              *how to test, *definition of done, *testing strategy, *regression test, *regression tests, how to verify,
              verification steps, *verificacion, *verificar, *validacion, *criterios de aceptacion, pruebas
            REMEDY: *fix, *solution, *remedy, *remediation, *resolution, *recommendation, *recommendations, *next steps,
              *action items, *action plan, *how to fix, suggestion, suggested fix, proposed fix, recommended fix,
              possible fix, the fix, proposed solution, suggested solution, recommended solution, possible solution,
              *solucion, *arreglo, *correccion, *recomendacion, *recomendaciones, *proximos pasos, *siguientes pasos,
              solucion propuesta, solucion sugerida, solucion recomendada
            PROPOSAL: *proposal, *solution youd like, *proposed feature, *requested feature, *propuesta
            OPTIONS: *solutions, *fixes, *solution options, *fix options, options, *ways forward, approaches,
              possible solutions, proposed solutions, *soluciones, opciones, soluciones propuestas
            BUGS: bugs, defects, *bugs found, *issues found, *problems found, *defects found, *bug list, *list of bugs,
              *open bugs, fallos, *errores encontrados, *fallos encontrados, *problemas encontrados, *lista de errores,
              *lista de fallos
            ASIDE: *related, *unrelated, *other bugs, *other issues, *other problems, *other findings, *see also,
              *out of scope, *similar issues, *also noticed, *previous incidents, *follow up, *follow ups, related issue,
              related issues, related bug, related bugs, additional notes, closing notes, *relacionado, *relacionados,
              *relacionadas, *otros errores, *otros problemas, *otros fallos, notas adicionales
            CONSENT: *code of conduct, *checklist, *before you, *before submitting, *prerequisites, *existing issue,
              *preflight, *confirmation, terms, *codigo de conducta
            OTHER: notes, *additional context, *additional information, *additional info, *anything else, extra info,
              references, *workaround, *workarounds, *temporary workaround, *alternatives, *alternatives considered,
              *prevention, *lessons learned, *risk assessment, risks, *rollback, conclusion, comments, notas,
              *informacion adicional, referencias, *alternativas
            ENVIRONMENT: *environment, *version, *versions, *operating system, *system information, *system info, env, os,
              platform, browser, device, build, user agent, seen in, found in, tested on, test environment, *entorno,
              *sistema operativo, *versiones, navegador, dispositivo, ambiente
            COMMIT: commit, git commit, commit sha, commit hash, sha, git sha, revision
            COMPONENTS: component, components, component s, affected component, affected service, affected services,
              affected area, module, service, area, componente, componentes, componentes afectados, modulo, servicio
            RISK: risk, overall risk, riesgo, nivel de riesgo
            TITLE: title, bug title, issue title, subject, titulo, asunto
            PRIORITY: priority, prio, priority level, suggested priority, urgency, prioridad, urgencia
            SEVERITY: sev, severity level, bug severity, issue severity, criticality, severity priority, priority severity,
              how severe is it, how severe is this, severidad, gravedad, criticidad
            TYPE: type, issue type, report type, request type, kind, tipo, tipo de incidencia
            LABELS: labels, tags, etiquetas
            DATE: date, created, reported, reported on, reported at, date reported, report date, occurred, occurred at,
              first seen, timestamp, fecha, fecha de creacion
            STATUS: status, estado
            DETAIL: reporter, reported by, author, assignee, owner, frequency, autor, reportado por
            """;

    private static final String FIX = "(?:fix|solution|patch|solucion|arreglo|correccion)";
    private static final Pattern OPTION =
            Pattern.compile("(?:recommended )?(?:option|opcion|alternative|alternativa|approach|enfoque|tier|" + FIX
                    + ") (?:[a-e]|\\d)\\b");
    private static final Map<Tier, Pattern> TIERS = Map.of(
            Tier.QUICK, tier("quick|immediate|short term|minimal|hot", "rapida|rapido|inmediata|a corto plazo"),
            Tier.PROPER, tier("proper|permanent|medium term", "definitiva|definitivo|adecuada|correcta|permanente"),
            Tier.COMPREHENSIVE,
                    tier("comprehensive|long term|architectural", "completa|integral|exhaustiva|a largo plazo"));
    private static final Pattern NUMBERED_BUG = Pattern.compile(
            "(?:bug|issue|problem|defect|finding|error|fallo|problema|incidencia|defecto|hallazgo) ?(?:no |n )?\\d{1,6}+\\b");
    private static final int MAX_HEADING_WORDS = 9;
    private static final int MAX_PHRASE_WORDS = 5;

    private static final Map<String, Meaning> EXACT = new HashMap<>();
    private static final Set<String> KEYWORDS = new HashSet<>();
    private static final Set<String> PLUGIN_LABELS = new HashSet<>();

    static {
        for (String group : NAMES.replace(",\n", ",").lines().toList()) {
            Meaning meaning = Meaning.valueOf(group.substring(0, group.indexOf(':')));
            for (String name : Texts.entries(group.substring(group.indexOf(':') + 1))) {
                EXACT.put(Texts.key(name), meaning);
                if (name.startsWith("*")) {
                    KEYWORDS.add(Texts.key(name));
                }
            }
        }
        for (PluginFormat.Part part : PluginFormat.PARTS) {
            EXACT.putIfAbsent(Texts.key(part.heading()), of(part.kind()));
            if (!part.tabular() && part.kind() != SectionKind.OTHER) {
                part.labels().forEach(label -> addPluginLabel(label.name(), of(label.kind())));
            }
        }
        addPluginLabel("Side Effects", Meaning.IMPACT);
        addPluginLabel(PluginFormat.AFFECTED_COMPONENTS.name(), Meaning.COMPONENTS);
        addPluginLabel(PluginFormat.SEVERITY.name(), Meaning.SEVERITY);
        addPluginLabel(PluginFormat.RISK_LEVEL.name(), Meaning.RISK);
    }

    private Vocabulary() {}

    /** The meaning of a name that is a known label and nothing more. */
    public static Meaning exact(String key) {
        Meaning meaning = EXACT.get(key);
        if (meaning != null) {
            return meaning;
        }
        return key.endsWith(" version") && Texts.words(key).size() <= 3 ? Meaning.ENVIRONMENT : Meaning.UNKNOWN;
    }

    /** The meaning of a heading, from the longest known phrase in it, and of those the first. */
    public static Meaning loose(String key) {
        List<String> words = Texts.words(key);
        if (words.size() > MAX_HEADING_WORDS && !key.startsWith("is ") && !key.startsWith("describe ")) {
            return Meaning.UNKNOWN;
        }
        for (int length = Math.min(MAX_PHRASE_WORDS, words.size()); length > 0; length--) {
            for (int start = 0; start + length <= words.size(); start++) {
                String phrase = String.join(" ", words.subList(start, start + length));
                if (KEYWORDS.contains(phrase)) {
                    return exact(phrase);
                }
            }
        }
        return Meaning.UNKNOWN;
    }

    /** The words by which the rest of a report would refer to this fix, such as "option b", or the empty string. */
    static String optionName(String key) {
        Matcher option = OPTION.matcher(key);
        if (option.lookingAt()) {
            return option.group();
        }
        for (Tier tier : Tier.values()) {
            Matcher name = tierName(tier, key);
            if (name.lookingAt()) {
                return name.group();
            }
        }
        return "";
    }

    static @Nullable Tier tier(String key) {
        for (Tier tier : Tier.values()) {
            if (tierName(tier, key).find()) {
                return tier;
            }
        }
        return null;
    }

    static boolean isNumberedBug(String key) {
        return NUMBERED_BUG.matcher(key).lookingAt();
    }

    static boolean isPluginLabel(String key) {
        return PLUGIN_LABELS.contains(key);
    }

    private static Matcher tierName(Tier tier, String key) {
        return TIERS.getOrDefault(tier, OPTION).matcher(key);
    }

    private static Pattern tier(String english, String spanish) {
        return Pattern.compile("\\b(?:(?:" + english + ") ?" + FIX + "|" + FIX + " (?:" + spanish + "))\\b");
    }

    private static Meaning of(SectionKind kind) {
        return Meaning.valueOf(kind.name());
    }

    private static void addPluginLabel(String name, Meaning meaning) {
        EXACT.put(Texts.key(name), meaning);
        PLUGIN_LABELS.add(Texts.key(name));
    }
}
