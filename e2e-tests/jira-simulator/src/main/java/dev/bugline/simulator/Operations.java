package dev.bugline.simulator;

import java.util.Arrays;

/** Hands each endpoint to the code that serves it. */
final class Operations {
    private final SiteOperations site;
    private final ProjectOperations projects;
    private final CreateOperations creates;
    private final IssueOperations issues;
    private final SearchOperations searches;
    private final CommentOperations comments;
    private final AttachmentOperations attachments;

    Operations(Site state) {
        site = new SiteOperations(state);
        projects = new ProjectOperations(state);
        creates = new CreateOperations(state);
        issues = new IssueOperations(state);
        searches = new SearchOperations(state);
        comments = new CommentOperations(state);
        attachments = new AttachmentOperations(state);
    }

    Reply perform(Request request) {
        return switch (request.endpoint()) {
            case TENANT_INFO -> site.tenantInfo();
            case OAUTH_TOKEN -> site.token(request);
            case SERVER_INFO -> site.serverInfo();
            case MYSELF -> site.myself(request);
            case MY_PERMISSIONS -> site.permissions(request);
            case USER_SEARCH, ASSIGNABLE_USERS -> site.users(request);
            case FIELDS -> projects.fields(request);
            case PRIORITIES -> site.priorities(request);
            case PRIORITY_SEARCH -> projects.priorities(request);
            case RESOLUTIONS -> site.resolutions(request);
            case STATUS_CATEGORIES ->
                Reply.ok(Arrays.stream(Status.values()).map(Status::category).toList());
            case LINK_TYPES -> site.linkTypes(request);
            case ATTACHMENT_SETTINGS -> attachments.settings();
            case PROJECT_SEARCH -> projects.search(request);
            case PROJECT_LIST -> projects.list(request);
            case PROJECT -> projects.get(request);
            case COMPONENTS -> projects.components(request);
            case COMPONENT_PAGE -> projects.componentPage(request);
            case STATUSES -> projects.statuses(request);
            case CREATE_META_TYPES -> projects.createMetaTypes(request);
            case CREATE_META_FIELDS -> projects.createMetaFields(request);
            case CREATE -> creates.single(request);
            case BULK_CREATE -> creates.bulk(request);
            case BULK_FETCH -> searches.bulkFetch(request);
            case GET_ISSUE -> issues.get(request);
            case EDIT_ISSUE -> issues.edit(request);
            case SEARCH -> searches.search(request);
            case OLD_SEARCH ->
                throw Refusal.of(
                        410, "The requested API has been removed. Please migrate to the /rest/api/3/search/jql API.");
            case APPROXIMATE_COUNT -> searches.count(request);
            case PROPERTY_KEYS -> issues.propertyKeys(request);
            case GET_PROPERTY -> issues.property(request);
            case SET_PROPERTY -> issues.setProperty(request);
            case DELETE_PROPERTY -> issues.deleteProperty(request);
            case LIST_COMMENTS -> comments.list(request);
            case ADD_COMMENT -> comments.add(request);
            case GET_COMMENT -> comments.get(request);
            case UPDATE_COMMENT -> comments.update(request);
            case DELETE_COMMENT -> comments.delete(request);
            case GET_COMMENT_PROPERTY -> comments.property(request);
            case SET_COMMENT_PROPERTY -> comments.setProperty(request);
            case LINK -> issues.link(request);
            case LIST_TRANSITIONS -> issues.transitions(request);
            case TRANSITION -> issues.transition(request);
            case ATTACH -> attachments.add(request);
            case UNKNOWN -> Reply.html(404, "Not Found");
        };
    }
}
