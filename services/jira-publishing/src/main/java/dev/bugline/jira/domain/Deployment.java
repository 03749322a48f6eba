package dev.bugline.jira.domain;

import dev.bugline.jira.domain.markup.Markup;

/** The two kinds of Jira. */
public enum Deployment {
    CLOUD(3),
    DATA_CENTER(2);

    private final int apiVersion;

    Deployment(int apiVersion) {
        this.apiVersion = apiVersion;
    }

    /** The path under which its REST API lies. */
    public String api() {
        return "/rest/api/" + apiVersion + "/";
    }

    public Markup markup() {
        return this == CLOUD ? Markup.ADF : Markup.WIKI;
    }
}
