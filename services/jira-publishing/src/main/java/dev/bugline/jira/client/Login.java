package dev.bugline.jira.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import dev.bugline.jira.domain.Addresses;
import dev.bugline.jira.domain.Deployment;
import dev.bugline.jira.domain.Destination;
import dev.bugline.jira.domain.JiraFailure;
import dev.bugline.jira.domain.JiraFailure.Effect;
import dev.bugline.jira.domain.Reply;
import dev.bugline.platform.settings.JiraTarget;
import dev.bugline.platform.settings.Setting;
import dev.bugline.platform.settings.Settings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds out what kind of Jira a site is, and where it accepts the credentials. */
public final class Login {
    private static final Pattern CLOUD_ID = Pattern.compile("[A-Za-z0-9-]+");

    /** A site that knows the account, and the account's profile. */
    public record Session(Api api, JsonNode account) {
        /** The zone in which JQL reads times. Unknown, it is the westernmost, which errs towards earlier. */
        public ZoneId zone() {
            try {
                return ZoneId.of(account.path("timeZone").asText());
            } catch (DateTimeException unknown) {
                return ZoneOffset.ofHours(-12);
            }
        }
    }

    private final Settings settings;
    private final Wire wire;
    private final String site;

    private Login(Settings settings, Wire wire) {
        this.settings = settings;
        this.wire = wire;
        this.site = Destination.site(safe(JiraTarget.URL));
    }

    public static Session open(Settings settings, Wire wire) {
        Login login = new Login(settings, wire);
        return settings.find(JiraSettings.CLIENT_ID).map(login::asClient).orElseGet(login::withToken);
    }

    private Session asClient(String clientId) {
        String secret = settings.find(JiraSettings.CLIENT_SECRET)
                .orElseThrow(() -> JiraFailure.unusable(
                        "An OAuth client needs %s.".formatted(JiraSettings.CLIENT_SECRET.variable())));
        Map<String, String> client = new HashMap<>(Map.of("client_id", clientId, "client_secret", secret));
        Deployment deployment = deployment(List.of());
        if (deployment == Deployment.DATA_CENTER) {
            URI tokenUrl = URI.create(site + "/rest/oauth2/latest/token");
            client.put("scope", settings.get(JiraSettings.CLIENT_SCOPE));
            return session(site, deployment, new ClientCredentials(wire, tokenUrl, client));
        }
        if (!mayUse(JiraSettings.TOKEN_URL) || !mayUse(JiraSettings.GATEWAY_URL)) {
            throw JiraFailure.unusable("This site is not Atlassian's, so OAuth needs %s and %s."
                    .formatted(JiraSettings.TOKEN_URL.variable(), JiraSettings.GATEWAY_URL.variable()));
        }
        return session(gateway(), deployment, new ClientCredentials(wire, safe(JiraSettings.TOKEN_URL), client));
    }

    private Session withToken() {
        String token = token();
        Credentials bearer = Credentials.bearer(token);
        Credentials cloud = settings.find(JiraSettings.USER)
                .map(user -> Credentials.basic(user, token))
                .orElse(bearer);
        Deployment deployment = deployment(List.of(
                serverInfo(Deployment.DATA_CENTER).with("Authorization", bearer.header()),
                serverInfo(Deployment.CLOUD).with("Authorization", cloud.header())));
        if (deployment == Deployment.DATA_CENTER) {
            return session(site, deployment, bearer);
        }
        try {
            return session(site, deployment, cloud);
        } catch (JiraFailure refusal) {
            // A scoped token looks like any other, and only the gateway takes it.
            if (refusal.is(Effect.DENIED) && mayUse(JiraSettings.GATEWAY_URL)) {
                return session(gateway(), deployment, cloud);
            }
            throw refusal;
        }
    }

    private Session session(String base, Deployment deployment, Credentials credentials) {
        Api api = new Api(wire, base, deployment, credentials);
        return new Session(api, api.myself());
    }

    /** Asks without credentials first. The signed requests are for a site that tells strangers nothing. */
    private Deployment deployment(List<Request> signed) {
        List<JiraFailure> refusals = new ArrayList<>();
        for (Request request :
                Iterables.concat(List.of(serverInfo(Deployment.CLOUD), serverInfo(Deployment.DATA_CENTER)), signed)) {
            Reply reply = ask(request);
            JsonNode info = reply.body();
            if (reply.successful() && (info.has("deploymentType") || info.has("versionNumbers"))) {
                return info.path("deploymentType").asText().equalsIgnoreCase("Cloud")
                        ? Deployment.CLOUD
                        : Deployment.DATA_CENTER;
            }
            if (!reply.successful() && !reply.failure().is(Effect.REJECTED)) {
                refusals.add(reply.failure());
            }
        }
        throw refusals.stream()
                .min(Comparator.comparing(refusal -> !refusal.is(Effect.DENIED)))
                .orElseGet(() -> JiraFailure.unusable(
                        "There is no Jira at %s. Check %s.".formatted(site, JiraTarget.URL.variable())));
    }

    private String gateway() {
        String cloudId = ask(Request.get(URI.create(site + "/_edge/tenant_info")))
                .body()
                .path("cloudId")
                .asText();
        if (!CLOUD_ID.matcher(cloudId).matches()) {
            throw new JiraFailure(
                    Effect.DENIED, "Jira refuses the credentials, and names no cloud id to try them under.");
        }
        return CharMatcher.is('/')
                        .trimTrailingFrom(safe(JiraSettings.GATEWAY_URL).toString()) + "/ex/jira/" + cloudId;
    }

    /** Returns any reply that says something about the site. */
    private Reply ask(Request request) {
        return wire.patiently(() -> {
            Reply reply = wire.exchange(request);
            if (!reply.successful()
                    && (reply.failure().is(Effect.UNKNOWN) || reply.failure().is(Effect.THROTTLED))) {
                throw reply.failure();
            }
            return reply;
        });
    }

    private Request serverInfo(Deployment deployment) {
        return Request.get(URI.create(site + deployment.api() + "serverInfo"));
    }

    private String token() {
        Optional<Path> file = settings.find(JiraSettings.TOKEN_FILE);
        try {
            return Credentials.checked(
                    file.isPresent()
                            ? Files.readString(file.get())
                            : settings.find(JiraSettings.TOKEN)
                                    .orElseThrow(() -> JiraFailure.unusable(
                                            "Jira needs credentials. Set %s, and for Cloud also %s."
                                                    .formatted(
                                                            JiraSettings.TOKEN.variable(),
                                                            JiraSettings.USER.variable()))));
        } catch (IOException e) {
            throw JiraFailure.unusable("The token file %s cannot be read (%s)."
                    .formatted(file.orElseThrow(), e.getClass().getSimpleName()));
        }
    }

    private boolean mayUse(Setting<URI> address) {

        return !settings.get(address).equals(address.fallback()) || Addresses.mayBeAtlassians(URI.create(site));
    }

    private URI safe(Setting<URI> address) {
        URI url = settings.get(address);
        if (Addresses.exposesCredentials(url) && !settings.get(JiraSettings.ALLOW_HTTP)) {
            throw JiraFailure.unusable(
                    "%s is plain http, which would expose the credentials. Use https, or set %s=true."
                            .formatted(address.variable(), JiraSettings.ALLOW_HTTP.variable()));
        }
        return url;
    }
}
