package dev.bugline.simulator;

/**
 * A link between two issues, by their current keys. It reads with the type's outward phrase: {@code from} duplicates
 * {@code to}. A request to create it names {@code from} as its {@code inwardIssue}.
 */
public record Link(long id, String type, String from, String to) {
    String otherThan(String key) {
        return from.equals(key) ? to : from;
    }

    Link renaming(String oldKey, String newKey) {
        return new Link(id, type, from.equals(oldKey) ? newKey : from, to.equals(oldKey) ? newKey : to);
    }
}
