package dev.bugline.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutorService;

/** Takes a call through login, rate limits, latency and faults to its operation, and records it. */
final class Dispatcher {
    private final Site site;
    private final ExecutorService threads;
    private final Router router;
    private final Operations operations;
    private final RateLimiter limiter;

    Dispatcher(Site site, ExecutorService threads) {
        this.site = site;
        this.threads = threads;
        this.router = new Router(site);
        this.operations = new Operations(site);
        this.limiter = new RateLimiter(site);
    }

    void handle(HttpExchange exchange, boolean throughGateway) throws IOException {
        try (exchange) {
            String authorization = exchange.getRequestHeaders().getFirst("Authorization");
            Request request = new Request(
                    exchange,
                    router.route(
                            exchange.getRequestMethod(),
                            exchange.getRequestURI().getPath(),
                            throughGateway),
                    site.account.logIn(authorization, site.edition, throughGateway));
            Instant arrival = site.clock.instant();
            boolean early = limiter.isEarly(request);
            boolean deadBearer = throughGateway
                    && !request.isAuthenticated()
                    && request.header("Authorization").startsWith("Bearer ");
            Reply reply = deadBearer && request.endpoint() != Endpoint.OAUTH_TOKEN
                    ? Reply.json(401, Json.object("code", 401, "message", "Unauthorized"))
                    : answer(request);
            site.calls.add(request, arrival, reply.status(), early);
            send(exchange, request, reply);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply answer(Request request) throws InterruptedException {
        try {
            if (site.isCloud()) {
                site.contract.checkRequest(request);
            }
            Optional<Reply> limited = limiter.admit(request);
            if (limited.isPresent()) {
                return limited.get();
            }
            Optional<Fault> fault = site.faults.draw(request.endpoint());
            Thread.sleep(site.faults.latencyOf(request.issuesToCreate()).toMillis());
            return fault.isPresent() ? suffer(fault.get(), request) : perform(request);
        } catch (Refusal refusal) {
            return refusal.reply();
        }
    }

    private Reply suffer(Fault fault, Request request) throws InterruptedException {
        Reply honest = switch (fault.effect) {
            case NONE -> Reply.NONE;
            case WHOLE -> perform(request);
            case PART -> {
                request.storeOnlyPart();
                yield request.endpoint() == Endpoint.BULK_CREATE || site.faults.chance(0.5)
                        ? perform(request)
                        : Reply.NONE;
            }
            case LATE -> {
                threads.execute(() -> performLater(request, fault.delay));
                yield Reply.NONE;
            }
        };
        if (fault.reply == null) {
            Thread.sleep(fault.delay.toMillis());
            return honest;
        }
        String retryAfter = fault.reply.headers().get("Retry-After");
        if (retryAfter != null) {
            limiter.askToWait(request.endpoint(), Long.parseLong(retryAfter));
        }
        return fault.reply;
    }

    private void performLater(Request request, Duration delay) {
        try {
            Thread.sleep(delay.toMillis());
            perform(request);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply perform(Request request) {
        Reply reply;
        try {
            reply = operations.perform(request);
        } catch (Refusal refusal) {
            reply = refusal.reply();
        } catch (RuntimeException defect) {
            site.contract.report(request, "the simulator itself failed: " + Throwables.getStackTraceAsString(defect));
            return Refusal.of(500, "The simulator failed: " + defect).reply();
        }
        if (site.isCloud()) {
            site.contract.checkReply(request, reply);
        }
        return reply;
    }

    private void send(HttpExchange exchange, Request request, Reply reply) throws IOException {
        if (reply.equals(Reply.NONE)) {
            // Closing an exchange before its headers are sent closes the connection.
            return;
        }
        Headers headers = exchange.getResponseHeaders();
        reply.headers().forEach(headers::set);
        if (request.login == Account.Login.FAILED) {
            headers.set("X-Seraph-LoginReason", "AUTHENTICATED_FAILED");
        }
        if (!site.isCloud()) {
            headers.set("X-AUSERNAME", request.isAuthenticated() ? Users.ACCOUNT : "anonymous");
        } else if (request.isAuthenticated()) {
            headers.set("X-AAccountId", Users.ACCOUNT);
        }
        byte[] body = reply.body().getBytes(UTF_8);
        exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
        if (body.length > 0) {
            exchange.getResponseBody().write(body);
        }
    }
}
