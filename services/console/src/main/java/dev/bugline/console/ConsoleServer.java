package dev.bugline.console;

import com.google.common.base.Throwables;
import com.google.common.io.Resources;
import dev.bugline.intake.submit.Parcel;
import dev.bugline.platform.domain.BuglineException;
import dev.bugline.platform.serde.BundledIds;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server. */
public final class ConsoleServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ConsoleServer.class);

    /** Each may hold a whole body and its reports, so this bounds the memory that senders can take. */
    private static final int THREADS = 24;

    private final Javalin server;
    private final String host;

    private ConsoleServer(Javalin server, String host) {
        this.server = server;
        this.host = host;
    }

    /** With no backend it serves only the probes. */
    public static ConsoleServer start(String host, int port, Probes probes, @Nullable Backend backend) {
        Javalin server = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.prefer405over404 = true;
            config.jetty.threadPool = new QueuedThreadPool(THREADS, 4);
            config.routes.before(request ->
                    request.header("X-Content-Type-Options", "nosniff").header("Cache-Control", "no-store"));
            probes.addTo(config.routes);
            if (backend != null) {
                addApi(config.routes, backend);
            }
            explainFailures(config.routes);
        });
        try {
            return new ConsoleServer(server.start(host, port), host);
        } catch (JavalinException e) {
            throw new BuglineException(
                    "The API cannot listen on %s:%d: %s. --port chooses another port."
                            .formatted(host, port, Throwables.getRootCause(e).getMessage()),
                    e);
        }
    }

    private static void addApi(RoutesConfig routes, Backend backend) {
        Gate gate = new Gate(backend.token(), backend.settings());
        routes.get(
                "/api/openapi.json",
                request -> request.contentType("application/json")
                        .result(Resources.toByteArray(Resources.getResource(ConsoleServer.class, "openapi.json"))));
        new ReportsApi(backend, gate).addTo(routes);
        if (backend.cluster().serde().ids() instanceof BundledIds) {
            new RegistryApi(backend.cluster(), gate).addTo(routes);
        }
    }

    private static void explainFailures(RoutesConfig routes) {
        routes.exception(
                Refusal.class, (refusal, request) -> Replies.error(request, refusal.status(), refusal.getMessage()));
        routes.exception(
                Parcel.TooLarge.class,
                (failure, request) -> Replies.error(request, HttpStatus.CONTENT_TOO_LARGE, failure.getMessage()));
        routes.exception(
                HttpResponseException.class,
                (failure, request) -> Replies.error(
                        request,
                        HttpStatus.forStatus(failure.getStatus()),
                        "No such operation. /api/openapi.json lists them."));
        routes.exception(Exception.class, (failure, request) -> {
            LOG.warn("{} {} failed", request.method(), request.path(), failure);
            request.header("Retry-After", "5");
            Replies.error(
                    request, HttpStatus.SERVICE_UNAVAILABLE, "The log could not be used. Sending this again is safe.");
        });
    }

    public String url() {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port();
    }

    @Override
    public void close() {
        server.stop();
    }
}
