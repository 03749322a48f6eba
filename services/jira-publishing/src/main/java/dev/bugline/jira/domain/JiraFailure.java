package dev.bugline.jira.domain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.bugline.platform.domain.BuglineException;

/** A call that did not succeed, and what that says about its effect. */
public final class JiraFailure extends BuglineException {
    /** What is known about the call. */
    public enum Effect {
        /** It never left, so nothing was made. */
        NOT_SENT,
        /** Jira asked for it later. Nothing should have been made, though Atlassian does not promise that. */
        THROTTLED,
        /** It may have made all, some or none of what it asked for. */
        UNKNOWN,
        /** Jira did not accept the credentials. */
        DENIED,
        /** Jira understood it, and will not take it as it stands. */
        REJECTED,
        /** No call can succeed until the settings or the project change. */
        UNUSABLE
    }

    private final Effect effect;
    private final int status;
    private final transient JsonNode body;

    public JiraFailure(Effect effect, String message) {
        this(effect, message, 0, MissingNode.getInstance());
    }

    JiraFailure(Effect effect, String message, int status, JsonNode body) {
        super(message);
        this.effect = effect;
        this.status = status;
        this.body = body;
    }

    public static JiraFailure unusable(String message) {
        return new JiraFailure(Effect.UNUSABLE, message);
    }

    public static JiraFailure rejected(String message) {
        return new JiraFailure(Effect.REJECTED, message);
    }

    public Effect effect() {
        return effect;
    }

    public boolean is(Effect other) {
        return effect == other;
    }

    public boolean notFound() {
        return effect == Effect.REJECTED && status == 404;
    }

    public JsonNode body() {
        return body;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
