package dev.bugline.simulator;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** The three steps of every project's workflow, one in each status category. */
enum Status {
    OPEN("1", "11", 2, "new", "To Do"),
    IN_PROGRESS("3", "21", 4, "indeterminate", "In Progress"),
    DONE("10001", "31", 3, "done", "Done");

    final String id;
    final String transitionId;
    final String englishName;
    private final int categoryId;
    private final String categoryKey;

    Status(String id, String transitionId, int categoryId, String categoryKey, String englishName) {
        this.id = id;
        this.transitionId = transitionId;
        this.categoryId = categoryId;
        this.categoryKey = categoryKey;
        this.englishName = englishName;
    }

    ObjectNode category() {
        return Json.object("id", categoryId, "key", categoryKey, "name", englishName);
    }

    ObjectNode named(String name) {
        return Json.object("id", id, "name", name, "statusCategory", category());
    }
}
