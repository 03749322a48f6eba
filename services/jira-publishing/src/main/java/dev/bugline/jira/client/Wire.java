package dev.bugline.jira.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.collect.Comparators;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Json;
import dev.bugline.jira.domain.Reply;
import dev.bugline.jira.domain.Throttle;
import dev.bugline.platform.domain.Failures;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Values;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Carries every call to Jira. It waits out each Retry-After, follows no redirect and repeats nothing. It outlives a
 * connection, and is safe for many threads.
 */
public final class Wire {
    private static final Logger LOG = LoggerFactory.getLogger(Wire.class);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration WAIT_WORTH_TELLING = Duration.ofSeconds(5);

    private final Supplier<HttpClient> http = Suppliers.memoize(() -> HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .connectTimeout(CONNECT_TIMEOUT)
            .build());
    private final Duration timeout;
    private final AtomicReference<Throttle> throttle;
    private final AtomicInteger unanswered = new AtomicInteger();
    private final AtomicLong answers = new AtomicLong();
    private volatile Duration clockLead = Duration.ZERO;

    public Wire(Settings settings) {
        this.timeout = JiraSettings.timing(settings).callTimeout();
        this.throttle = new AtomicReference<>(Throttle.open(settings.get(JiraSettings.CONCURRENCY)));
    }

    public Throttle throttle() {
        return requireNonNull(throttle.get());
    }

    /** For a Retry-After that an earlier start was given. */
    public void waitUntil(Instant time) {
        throttle.updateAndGet(state -> state.waitingUntil(time));
    }

    public boolean awaitsAnswer() {
        return unanswered.get() > 0;
    }

    /** How many replies have come so far. */
    public long answers() {
        return answers.get();
    }

    /** A time of this machine, on the site's clock. */
    public Instant siteTime(Instant local) {
        return local.plus(clockLead);
    }

    /** Returns a reply of any status, and fails when none came. */
    Reply exchange(Request request) {
        try {
            awaitTurn(request.deadline());
            return note(send(request), request);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The publisher is stopping");
        }
    }

    private void awaitTurn(Instant deadline) throws InterruptedException {
        while (true) {
            Instant now = Instant.now();
            Throttle state = throttle();
            if (Comparators.max(now, state.notBefore()).isAfter(deadline)) {
                throw new JiraFailure(Effect.NOT_SENT, "The call could not be sent before its deadline.");
            }
            if (!state.closed(now)) {
                return;
            }
            Thread.sleep(Duration.between(now, state.notBefore()).toMillis() + 1);
        }
    }

    private HttpResponse<byte[]> send(Request request) throws InterruptedException {
        TimelyBody body =
                request.body() == null ? null : new TimelyBody(request.body().getBytes(UTF_8), request.deadline());
        HttpRequest.Builder builder = HttpRequest.newBuilder(request.uri())
                .method(request.method(), body == null ? HttpRequest.BodyPublishers.noBody() : body)
                .header("Accept", "application/json")
                .header("User-Agent", "Bugline");
        request.headers().forEach(builder::header);
        Future<HttpResponse<byte[]>> response =
                http.get().sendAsync(builder.build(), HttpResponse.BodyHandlers.ofByteArray());
        unanswered.incrementAndGet();
        try {
            // The client's own timeout ends with the headers, and would let a body hang for ever.
            return response.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            throw new JiraFailure(
                    body != null && body.withdraw() ? Effect.NOT_SENT : Effect.UNKNOWN,
                    "Jira at %s cannot be reached: %s.".formatted(request.uri().getAuthority(), describe(e)));
        } finally {
            unanswered.decrementAndGet();
            response.cancel(true);
        }
    }

    private Reply note(HttpResponse<byte[]> response, Request request) {
        Instant now = Instant.now();
        Map<String, String> headers = new HashMap<>();
        response.headers().map().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values.get(0)));
        Reply reply = new Reply(response.statusCode(), headers, Json.parse(response.body()));
        Optional<Duration> wait = reply.successful() ? Optional.empty() : reply.retryAfter(now);
        if (reply.successful()) {
            // Reads succeed between refused creates, and must not reopen the window.
            if (request.deadline().isBefore(Instant.MAX)) {
                throttle.updateAndGet(Throttle::afterSuccess);
            }
        } else if (wait.isPresent() || reply.failure().is(Effect.THROTTLED)) {
            throttle.updateAndGet(state -> state.afterLimit(now, wait));
        }
        wait.filter(asked -> asked.compareTo(WAIT_WORTH_TELLING) > 0)
                .ifPresent(asked -> LOG.warn("Jira asks for a pause of {} s", asked.toSeconds()));
        reply.date().ifPresent(date -> clockLead = Duration.between(now, date));
        answers.incrementAndGet();
        return reply;
    }

    private String describe(Exception failure) {
        Throwable root = Throwables.getRootCause(failure);
        if (failure instanceof TimeoutException) {
            return "no answer in " + Values.format(timeout);
        }
        if (root instanceof UnresolvedAddressException) {
            return "the host is not known";
        }
        return failure.getCause() instanceof ConnectException
                ? "the connection was refused"
                : CharMatcher.is('.').trimTrailingFrom(Failures.describe(root));
    }

    /** Repeats a call that is safe to repeat: for as long as Jira asks for it later, and thrice after a failure. */
    <T> T patiently(Supplier<T> call) {
        RetryPolicy<T> afterFailure = RetryPolicy.<T>builder()
                .handleIf(failure -> failure instanceof JiraFailure jira
                        && (jira.is(Effect.UNKNOWN) || jira.is(Effect.NOT_SENT))
                        && !throttle().closed(Instant.now().plusSeconds(1)))
                .withMaxRetries(3)
                .withBackoff(Duration.ofMillis(100), Duration.ofSeconds(1))
                .build();
        RetryPolicy<T> whenThrottled = RetryPolicy.<T>builder()
                .handleIf(failure -> failure instanceof JiraFailure jira && jira.is(Effect.THROTTLED))
                .withMaxRetries(-1)
                .build();
        return Failsafe.with(afterFailure, whenThrottled).get(call::get);
    }
}
