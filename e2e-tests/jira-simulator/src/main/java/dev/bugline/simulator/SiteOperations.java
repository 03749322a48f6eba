package dev.bugline.simulator;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a client asks about the site and about its own account. */
final class SiteOperations {
    private final Site site;

    SiteOperations(Site site) {
        this.site = site;
    }

    Reply tenantInfo() {
        return Reply.ok(Json.object("cloudId", site.account.cloudId()));
    }

    Reply token(Request request) {
        if (request.hasJson()) {
            request.readBodyAsParameters(Set.of("grant_type", "client_id", "client_secret", "audience", "scope"));
        } else {
            request.query().putAll(Request.decodeForm(request.text()));
        }
        if (!request.parameter("grant_type").equals("client_credentials")) {
            return Reply.json(400, Json.object("error", "unsupported_grant_type"));
        }
        Account account = site.account;
        boolean inHeader =
                request.header("Authorization").equals(Account.basic(account.clientId(), account.clientSecret()));
        Optional<ObjectNode> bearer = inHeader
                ? account.issueBearer(account.clientId(), account.clientSecret())
                : account.issueBearer(request.parameter("client_id"), request.parameter("client_secret"));
        return bearer.map(Reply::ok)
                .orElseGet(() ->
                        Reply.json(401, Json.object("error", "access_denied", "error_description", "Unauthorized")));
    }

    Reply serverInfo() {
        List<Integer> version = site.isCloud() ? List.of(1001, 0, 0) : List.of(10, 3, 0);
        return Reply.ok(Json.object(
                "baseUrl",
                site.url.toString(),
                "deploymentType",
                site.isCloud() ? "Cloud" : "Server",
                "version",
                site.isCloud() ? "1001.0.0-SNAPSHOT" : "10.3.0",
                "versionNumbers",
                version,
                "serverTime",
                SiteClock.format(site.clock.instant()),
                "serverTitle",
                "Jira simulator"));
    }

    Reply myself(Request request) {
        request.requireLogin();
        return Reply.ok(site.users
                .named(Users.ACCOUNT)
                .deepCopy()
                .put("timeZone", site.account.timeZone().getId())
                .put("locale", "en_US"));
    }

    Reply permissions(Request request) {
        List<String> known =
                Arrays.stream(Permission.values()).map(Permission::name).toList();
        List<String> asked = site.isCloud() ? request.parameters("permissions") : known;
        if (asked.isEmpty() || !known.containsAll(asked)) {
            throw Refusal.of(
                    400, "The 'permissions' query parameter is required, and takes only known permission keys.");
        }
        String named = request.parameter("projectKey") + request.parameter("projectId");
        List<Project> projects = named.isEmpty() || !request.isAuthenticated()
                ? site.visibleProjects(request)
                : List.of(site.findProject(request, named)
                        .orElseThrow(() -> Refusal.of(404, "Could not find project with key " + named)));
        ObjectNode permissions = Json.object();
        for (String key : asked) {
            boolean held = projects.stream().anyMatch(project -> request.may(Permission.valueOf(key), project));
            permissions.set(key, Json.object("key", key, "name", key, "type", "PROJECT", "havePermission", held));
        }
        return Reply.ok(Json.object("permissions", permissions));
    }

    Reply users(Request request) {
        request.requireLogin();
        String text = site.isCloud()
                ? request.parameter("query") + request.parameter("accountId")
                : request.parameter("username");
        if (text.isEmpty() && request.endpoint() == Endpoint.USER_SEARCH) {
            throw Refusal.of(400, "The " + (site.isCloud() ? "query" : "username") + " parameter was not provided.");
        }
        return Reply.ok(site.users.search(text));
    }

    Reply priorities(Request request) {
        request.requireLogin();
        return Reply.ok(site.catalogue.priorities());
    }

    Reply resolutions(Request request) {
        request.requireLogin();
        return Reply.ok(site.catalogue.resolutions());
    }

    Reply linkTypes(Request request) {
        return Reply.ok(Json.object("issueLinkTypes", request.isAuthenticated() ? Catalogue.LINK_TYPES : List.of()));
    }
}
