package dev.bugline.simulator;

/** Project permissions, under Jira's own keys. The account holds all of them until one is denied. */
public enum Permission {
    BROWSE_PROJECTS,
    CREATE_ISSUES,
    EDIT_ISSUES,
    ASSIGN_ISSUES,
    ASSIGNABLE_USER,
    TRANSITION_ISSUES,
    RESOLVE_ISSUES,
    CLOSE_ISSUES,
    LINK_ISSUES,
    ADD_COMMENTS,
    EDIT_OWN_COMMENTS,
    EDIT_ALL_COMMENTS,
    DELETE_OWN_COMMENTS,
    CREATE_ATTACHMENTS,
    SET_ISSUE_SECURITY,
    MODIFY_REPORTER,
    MOVE_ISSUES,
    DELETE_ISSUES,
    ADMINISTER_PROJECTS
}
