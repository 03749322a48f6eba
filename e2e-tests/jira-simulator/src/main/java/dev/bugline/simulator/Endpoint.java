package dev.bugline.simulator;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import org.jspecify.annotations.Nullable;

/** The operations that are served; tests name them to count calls and to aim faults. */
public enum Endpoint {
    TENANT_INFO("GET", "/_edge/tenant_info", Edition.CLOUD),
    OAUTH_TOKEN("POST", "/oauth/token"),
    SERVER_INFO("GET", "serverInfo"),
    MYSELF("GET", "myself"),
    MY_PERMISSIONS("GET", "mypermissions"),
    USER_SEARCH("GET", "user/search"),
    ASSIGNABLE_USERS("GET", "user/assignable/search"),
    FIELDS("GET", "field"),
    PRIORITIES("GET", "priority"),
    PRIORITY_SEARCH("GET", "priority/search", Edition.CLOUD),
    RESOLUTIONS("GET", "resolution"),
    STATUS_CATEGORIES("GET", "statuscategory"),
    LINK_TYPES("GET", "issueLinkType"),
    ATTACHMENT_SETTINGS("GET", "attachment/meta"),
    PROJECT_SEARCH("GET", "project/search", Edition.CLOUD),
    PROJECT_LIST("GET", "project"),
    PROJECT("GET", "project/{projectIdOrKey}"),
    COMPONENTS("GET", "project/{projectIdOrKey}/components"),
    COMPONENT_PAGE("GET", "project/{projectIdOrKey}/component", Edition.CLOUD),
    STATUSES("GET", "project/{projectIdOrKey}/statuses"),
    CREATE_META_TYPES("GET", "issue/createmeta/{projectIdOrKey}/issuetypes"),
    CREATE_META_FIELDS("GET", "issue/createmeta/{projectIdOrKey}/issuetypes/{issueTypeId}"),
    CREATE("POST", "issue"),
    BULK_CREATE("POST", "issue/bulk"),
    BULK_FETCH("POST", "issue/bulkfetch", Edition.CLOUD),
    GET_ISSUE("GET", "issue/{issueIdOrKey}"),
    EDIT_ISSUE("PUT", "issue/{issueIdOrKey}"),
    /** The edition's own search, by GET or POST: {@code search/jql} on Cloud and {@code search} on Data Center. */
    SEARCH("GET POST", "search/jql"),
    /** Cloud's withdrawn search. */
    OLD_SEARCH("GET POST", "search", Edition.CLOUD),
    APPROXIMATE_COUNT("POST", "search/approximate-count", Edition.CLOUD),
    PROPERTY_KEYS("GET", "issue/{issueIdOrKey}/properties"),
    GET_PROPERTY("GET", "issue/{issueIdOrKey}/properties/{propertyKey}"),
    SET_PROPERTY("PUT", "issue/{issueIdOrKey}/properties/{propertyKey}"),
    DELETE_PROPERTY("DELETE", "issue/{issueIdOrKey}/properties/{propertyKey}"),
    LIST_COMMENTS("GET", "issue/{issueIdOrKey}/comment"),
    ADD_COMMENT("POST", "issue/{issueIdOrKey}/comment"),
    GET_COMMENT("GET", "issue/{issueIdOrKey}/comment/{id}"),
    UPDATE_COMMENT("PUT", "issue/{issueIdOrKey}/comment/{id}"),
    DELETE_COMMENT("DELETE", "issue/{issueIdOrKey}/comment/{id}"),
    GET_COMMENT_PROPERTY("GET", "comment/{commentId}/properties/{propertyKey}"),
    SET_COMMENT_PROPERTY("PUT", "comment/{commentId}/properties/{propertyKey}"),
    LINK("POST", "issueLink"),
    LIST_TRANSITIONS("GET", "issue/{issueIdOrKey}/transitions"),
    TRANSITION("POST", "issue/{issueIdOrKey}/transitions"),
    ATTACH("POST", "issue/{issueIdOrKey}/attachments"),
    /** Anything else, which gets 404. */
    UNKNOWN("", "");

    private final ImmutableSet<String> methods;
    private final String template;
    private final @Nullable Edition only;

    Endpoint(String methods, String template) {
        this(methods, template, null);
    }

    Endpoint(String methods, String template, @Nullable Edition only) {
        this.methods = ImmutableSet.copyOf(Splitter.on(' ').split(methods));
        this.template = template;
        this.only = only;
    }

    boolean serves(String method, Edition edition) {
        return methods.contains(method) && (only == null || only == edition);
    }

    /** The path below {@code /rest/api/N/}. */
    String template(Edition edition) {
        return this == SEARCH && edition == Edition.DATA_CENTER ? "search" : template;
    }

    boolean writesToIssue() {
        return template.startsWith("issue/{") && !methods.contains("GET");
    }
}
