package dev.bugline.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** A bare HTTP client for one simulator. JSON is written with single quotes, which it turns into double ones. */
final class Client {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(int status, String body, HttpHeaders headers) {
        JsonNode json() {
            return Json.parse(body);
        }

        String at(String pointer) {
            return json().at(pointer).asText();
        }

        List<String> each(String list, String member) {
            return Json.elements(json().at(list)).stream()
                    .map(row -> row.at(member).asText())
                    .toList();
        }

        List<String> keys() {
            return each("/issues", "/key");
        }

        String header(String name) {
            return headers.firstValue(name).orElse("");
        }
    }

    private final boolean cloud;
    private final String base;
    private final String authorization;

    Client(JiraSimulator jira) {
        this(
                jira,
                jira.url().toString(),
                jira.edition() == Edition.CLOUD
                        ? Account.basic(jira.account().user(), jira.account().token())
                        : "Bearer " + jira.account().token());
    }

    Client(JiraSimulator jira, String base, String authorization) {
        this.cloud = jira.edition() == Edition.CLOUD;
        this.base = base;
        this.authorization = authorization;
    }

    Answer get(String path) {
        return send(request(path));
    }

    Answer post(String path, String json) {
        return send("POST", path, json.replace('\'', '"'));
    }

    Answer put(String path, String json) {
        return send("PUT", path, json.replace('\'', '"'));
    }

    Answer create(String summary, String moreFields) {
        return post("issue", issue(summary, moreFields));
    }

    Answer createAll(List<String> summaries) {
        return post(
                "issue/bulk",
                "{'issueUpdates':["
                        + String.join(
                                ",",
                                summaries.stream()
                                        .map(summary -> issue(summary, ""))
                                        .toList()) + "]}");
    }

    Answer comment(String key, String text) {
        return post("issue/" + key + "/comment", "{'body':" + richText(text) + "}");
    }

    Answer search(String jql) {
        return search(jql, "&fields=key");
    }

    Answer search(String jql, String parameters) {
        return get((cloud ? "search/jql" : "search") + "?jql=" + URLEncoder.encode(jql, UTF_8) + parameters);
    }

    String richText(String text) {
        return cloud
                ? "{'type':'doc','version':1,'content':[{'type':'paragraph','content':[{'type':'text','text':'" + text
                        + "'}]}]}"
                : "'" + text + "'";
    }

    static String issue(String summary, String moreFields) {
        return "{'fields':{'project':{'key':'BUG'},'issuetype':{'name':'Bug'},'summary':'" + summary + "'"
                + (moreFields.isEmpty() ? "" : "," + moreFields) + "},'properties':[{'key':'marker','value':{'of':'"
                + summary + "'}}]}";
    }

    HttpRequest.Builder request(String path) {
        String api = path.startsWith("/") ? "" : cloud ? "/rest/api/3/" : "/rest/api/2/";
        return HttpRequest.newBuilder(URI.create(base + api + path)).header("Authorization", authorization);
    }

    Answer send(String method, String path, String json) {
        return send(request(path)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(json)));
    }

    Answer send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            return new Answer(response.statusCode(), response.body(), response.headers());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
