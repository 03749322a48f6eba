package dev.bugline.jira.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Reply;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Collectors;

/** A service account's OAuth token, fetched again shortly before it expires. */
final class ClientCredentials implements Credentials {
    private final Wire wire;
    private final Request request;
    private String header = "";
    private Instant renewAt = Instant.EPOCH;

    ClientCredentials(Wire wire, URI tokenUrl, Map<String, String> parameters) {
        String form = parameters.entrySet().stream()
                .map(parameter -> "&" + parameter.getKey() + "=" + URLEncoder.encode(parameter.getValue(), UTF_8))
                .collect(Collectors.joining("", "grant_type=client_credentials", ""));
        this.wire = wire;
        this.request = new Request(
                "POST", tokenUrl, Map.of("Content-Type", "application/x-www-form-urlencoded"), form, Instant.MAX);
    }

    @Override
    public synchronized String header() {
        if (!Instant.now().isBefore(renewAt)) {
            JsonNode token = fetch();
            header = "Bearer " + Credentials.checked(token.path("access_token").asText());
            renewAt = Instant.now().plusMillis(token.path("expires_in").asLong(3_600) * 900);
        }
        return header;
    }

    @Override
    public synchronized boolean renew(String refused) {
        if (refused.equals(header)) {
            renewAt = Instant.EPOCH;
        }
        return true;
    }

    private JsonNode fetch() {
        try {
            return wire.patiently(() -> {
                Reply reply = wire.exchange(request);
                if (!reply.successful()) {
                    throw reply.failure();
                }
                return reply.body();
            });
        } catch (JiraFailure failure) {
            // Whatever became of this call, the one that needed the token has not been sent.
            throw switch (failure.effect()) {
                case DENIED, REJECTED ->
                    new JiraFailure(
                            Effect.DENIED,
                            "Jira refuses the credentials: check %s and %s."
                                    .formatted(
                                            JiraSettings.CLIENT_ID.variable(), JiraSettings.CLIENT_SECRET.variable()));
                case UNUSABLE -> failure;
                case NOT_SENT, THROTTLED, UNKNOWN -> new JiraFailure(Effect.NOT_SENT, failure.reason());
            };
        }
    }
}
