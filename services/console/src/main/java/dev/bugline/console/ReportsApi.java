package dev.bugline.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import dev.bugline.audit.Items;
import dev.bugline.audit.OutcomeJson;
import dev.bugline.audit.domain.Outcome;
import dev.bugline.audit.domain.Status;
import dev.bugline.events.Channel;
import dev.bugline.intake.Format;
import dev.bugline.intake.Intake;
import dev.bugline.intake.domain.Item;
import dev.bugline.intake.submit.Parcel;
import dev.bugline.intake.submit.Sender;
import dev.bugline.intake.submit.Submission;
import dev.bugline.platform.domain.Words;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes reports and webhooks, and tells what became of a report. */
final class ReportsApi {
    private static final int MOST_BODY_BYTES = 16 * 1024 * 1024;
    private static final String FORM_FIELD = "payload=";

    private final Backend backend;
    private final Gate gate;
    private final Intake intake;

    ReportsApi(Backend backend, Gate gate) {
        this.backend = backend;
        this.gate = gate;
        this.intake = new Intake(backend.settings());
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/reports", request -> submit(request, Format.REPORTS, gate.byToken(request), body(request)));
        routes.post(
                "/api/webhooks/alertmanager",
                request -> submit(request, Format.ALERTMANAGER, gate.byToken(request), body(request)));
        routes.post("/api/webhooks/sentry", request -> signed(request, Format.SENTRY, Gate.Signature.SENTRY));
        routes.post("/api/webhooks/github", request -> signed(request, Format.GITHUB, Gate.Signature.GITHUB));
        routes.get("/api/reports/{id}", this::show);
    }

    private void signed(Context request, Format format, Gate.Signature signature) {
        Supplier<byte[]> body = Suppliers.memoize(() -> body(request));
        submit(request, format, gate.bySignature(request, signature, body), unwrapForm(body.get()));
    }

    /** GitHub's default content type is a form with the JSON in one field. */
    private static byte[] unwrapForm(byte[] body) {
        if (!new String(body, 0, Math.min(body.length, FORM_FIELD.length()), UTF_8).equals(FORM_FIELD)) {
            return body;
        }
        try {
            return URLDecoder.decode(new String(body, UTF_8).substring(FORM_FIELD.length()), UTF_8)
                    .getBytes(UTF_8);
        } catch (IllegalArgumentException e) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "The form field \"payload\" is not URL-encoded.");
        }
    }

    private void submit(Context request, Format format, String actor, byte[] body) {
        if (!backend.console().admit(() -> store(request, format, actor, body))) {
            request.header("Retry-After", "5");
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE, "This console is paused or stopping. Send it again later.");
        }
    }

    private void store(Context request, Format format, String actor, byte[] body) {
        Channel channel = format == Format.REPORTS ? Channel.API : Channel.WEBHOOK;
        Sender sender = new Sender(
                channel, actor, repository(request), !backend.jiraConfigured().getAsBoolean());
        Parcel parcel = new Parcel();
        intake.read(
                channel == Channel.API ? "api" : Words.lower(format), new ByteArrayInputStream(body), format, parcel);

        Submission submission = new Submission(backend.cluster(), backend.stamps(), sender);
        List<Outcome> outcomes = new ArrayList<>();
        for (Item read : parcel.items()) {
            Item item = Sender.checkRepository(read, backend.repositories());
            submission.add(item, null);
            outcomes.add(Items.outcome(item));
        }
        submission.awaitAcknowledged();

        ObjectNode reply = JsonNodeFactory.instance.objectNode();
        boolean allRejected =
                !outcomes.isEmpty() && outcomes.stream().allMatch(outcome -> outcome.status() == Status.REJECTED);
        if (allRejected) {
            reply.put("error", outcomes.get(0).source() + ": " + outcomes.get(0).reason());
        }
        outcomes.stream().map(OutcomeJson::brief).forEach(reply.putArray("reports")::add);
        if (outcomes.size() == 1 && outcomes.get(0).reportId() != null) {
            request.header("Location", "/api/reports/" + outcomes.get(0).reportId());
        }
        Replies.json(request, allRejected ? HttpStatus.BAD_REQUEST : HttpStatus.ACCEPTED, reply);
    }

    private @Nullable String repository(Context request) {
        String named = request.queryParam("repository");
        if (named != null && !backend.repositories().contains(named)) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST,
                    "The query names a repository that is not in the setting \"repositories\".");
        }
        return named == null ? backend.repository() : named;
    }

    private void show(Context request) {
        gate.byToken(request);
        String id = request.pathParam("id");
        Outcome outcome = backend.readModel()
                .outcome(id)
                .or(() -> backend.currentReadModel().get().outcome(id))
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "No report has this id."));
        Replies.json(request, HttpStatus.OK, OutcomeJson.of(outcome));
    }

    private static byte[] body(Context request) {
        try {
            if (request.req().getContentLengthLong() <= MOST_BODY_BYTES) {
                byte[] body = request.req().getInputStream().readNBytes(MOST_BODY_BYTES + 1);
                if (body.length <= MOST_BODY_BYTES) {
                    return body;
                }
            }
        } catch (IOException e) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "The body did not arrive whole.");
        }
        throw new Refusal(
                HttpStatus.CONTENT_TOO_LARGE,
                "A body may take %d MiB. Send it in parts.".formatted(MOST_BODY_BYTES >> 20));
    }
}
