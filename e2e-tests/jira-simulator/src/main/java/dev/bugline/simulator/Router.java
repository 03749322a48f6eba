package dev.bugline.simulator;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the endpoint that a path names. */
final class Router {
    private static final Splitter SEGMENTS = Splitter.on('/').omitEmptyStrings();

    /** An endpoint with the API version and the values of its path's placeholders. */
    record Route(Endpoint endpoint, int version, List<String> arguments) {
        static Route to(Endpoint endpoint) {
            return new Route(endpoint, 0, List.of());
        }
    }

    private final Site site;
    private final Map<Endpoint, List<String>> templates = new EnumMap<>(Endpoint.class);

    Router(Site site) {
        this.site = site;
        for (Endpoint endpoint : Endpoint.values()) {
            templates.put(endpoint, SEGMENTS.splitToList(endpoint.template(site.edition)));
        }
    }

    Route route(String method, String path, boolean throughGateway) {
        String tokenPath = site.isCloud() ? "/oauth/token" : "/rest/oauth2/latest/token";
        if (path.equals(tokenPath) && method.equals("POST") && throughGateway == site.isCloud()) {
            return Route.to(Endpoint.OAUTH_TOKEN);
        }
        if (throughGateway) {
            String prefix = "/ex/jira/" + site.account.cloudId() + "/";
            boolean ours = site.isCloud() && path.startsWith(prefix);
            return ours ? routeApi(method, path.substring(prefix.length())) : Route.to(Endpoint.UNKNOWN);
        }
        if (site.isCloud() && path.equals(Endpoint.TENANT_INFO.template(site.edition))) {
            return Route.to(Endpoint.TENANT_INFO);
        }
        return routeApi(method, path);
    }

    private Route routeApi(String method, String path) {
        List<String> segments = SEGMENTS.splitToList(path);
        if (segments.size() < 4 || !segments.subList(0, 2).equals(List.of("rest", "api"))) {
            return Route.to(Endpoint.UNKNOWN);
        }
        int version = switch (segments.get(2)) {
            case "2", "latest" -> 2;
            case "3" -> site.isCloud() ? 3 : 0;
            default -> 0;
        };
        List<String> rest = segments.subList(3, segments.size());
        for (Map.Entry<Endpoint, List<String>> entry : templates.entrySet()) {
            if (version != 0 && entry.getKey().serves(method, site.edition)) {
                Optional<List<String>> arguments = match(entry.getValue(), rest);
                if (arguments.isPresent()) {
                    return new Route(entry.getKey(), version, arguments.get());
                }
            }
        }
        return Route.to(Endpoint.UNKNOWN);
    }

    private static Optional<List<String>> match(List<String> template, List<String> segments) {
        if (template.size() != segments.size()) {
            return Optional.empty();
        }
        List<String> arguments = new ArrayList<>();
        for (int i = 0; i < template.size(); i++) {
            if (template.get(i).startsWith("{")) {
                arguments.add(segments.get(i));
            } else if (!template.get(i).equals(segments.get(i))) {
                return Optional.empty();
            }
        }
        return Optional.of(arguments);
    }
}
