package dev.bugline.simulator;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** The kinds of custom field, each of which accepts only its own shape of value. */
public enum FieldShape {
    /** A string of one line. */
    TEXT("string", "", "textfield"),
    /** Rich text, like a description. */
    PARAGRAPH("string", "", "textarea"),
    NUMBER("number", "", "float"),
    /** A string such as {@code 2026-01-31}. */
    DATE("date", "", "datepicker"),
    /** An object with the option's {@code id} or {@code value}. */
    SELECT("option", "", "select"),
    MULTI_SELECT("array", "option", "multiselect"),
    LABELS("array", "string", "labels"),
    /** An object with an {@code accountId} on Cloud, or a {@code name} on Data Center. */
    USER("user", "", "userpicker"),
    /** An app's field, like Tempo's account: it takes the option's id as a bare number, and no object. */
    APP_ACCOUNT("option2", "", "account");

    private final String type;
    private final String items;
    private final String plugin;

    FieldShape(String type, String items, String plugin) {
        this.type = type;
        this.items = items;
        this.plugin = plugin;
    }

    ObjectNode schema(String fieldId) {
        String vendor =
                this == APP_ACCOUNT ? "com.example.timesheets:" : "com.atlassian.jira.plugin.system.customfieldtypes:";
        return Field.schema(type, items)
                .put("custom", vendor + plugin)
                .put("customId", Long.parseLong(fieldId.substring(fieldId.indexOf('_') + 1)));
    }
}
