package dev.bugline.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The one account that calls the API: its credentials, which can expire, and its profile. */
public final class Account {
    enum Login {
        ACCEPTED,
        ABSENT,
        FAILED
    }

    private final SiteClock clock;
    private final Map<String, Instant> bearerExpiries = new ConcurrentHashMap<>();
    private volatile boolean expired;
    private volatile ZoneId timeZone = ZoneId.of("America/Los_Angeles");
    private volatile Duration bearerLifetime = Duration.ofHours(1);

    Account(SiteClock clock) {
        this.clock = clock;
    }

    /** The email address that goes with a Cloud token. */
    public String user() {
        return "bugline@example.com";
    }

    /** Cloud's API token, or Data Center's personal access token. */
    public String token() {
        return "simulator-token";
    }

    /** A Cloud token that only the gateway accepts. */
    public String scopedToken() {
        return "simulator-scoped-token";
    }

    public String clientId() {
        return "simulator-client";
    }

    public String clientSecret() {
        return "simulator-client-secret";
    }

    public String cloudId() {
        return "11111111-2222-4333-8444-555555555555";
    }

    /** Makes every credential fail: calls are then served as if anonymous. */
    public void expireToken() {
        expired = true;
    }

    public void restoreToken() {
        expired = false;
    }

    /** The zone in which JQL reads dates. */
    public ZoneId timeZone() {
        return timeZone;
    }

    public Account timeZone(ZoneId zone) {
        timeZone = zone;
        return this;
    }

    /** How long OAuth tokens issued from now on last; an hour at first. */
    public Account bearerLifetime(Duration lifetime) {
        bearerLifetime = lifetime;
        return this;
    }

    Optional<ObjectNode> issueBearer(String id, String secret) {
        if (expired || !id.equals(clientId()) || !secret.equals(clientSecret())) {
            return Optional.empty();
        }
        String bearer = "bearer-" + UUID.randomUUID();
        bearerExpiries.put(bearer, clock.instant().plus(bearerLifetime));
        return Optional.of(
                Json.object("access_token", bearer, "token_type", "Bearer", "expires_in", bearerLifetime.toSeconds()));
    }

    Login logIn(@Nullable String authorization, Edition edition, boolean throughGateway) {
        if (authorization == null) {
            return Login.ABSENT;
        }
        boolean accepted = edition == Edition.CLOUD
                ? authorization.equals(basic(user(), token())) || (throughGateway && gatewayAccepts(authorization))
                : authorization.equals("Bearer " + token()) || isLiveBearer(authorization);
        return accepted && !expired ? Login.ACCEPTED : Login.FAILED;
    }

    private boolean gatewayAccepts(String authorization) {
        return authorization.equals(basic(user(), scopedToken()))
                || authorization.equals("Bearer " + scopedToken())
                || isLiveBearer(authorization);
    }

    private boolean isLiveBearer(String authorization) {
        Instant expiry = authorization.startsWith("Bearer ")
                ? bearerExpiries.get(authorization.substring("Bearer ".length()))
                : null;
        return expiry != null && clock.instant().isBefore(expiry);
    }

    static String basic(String user, String password) {
        return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }
}
