package dev.bugline.simulator;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;

/** The site's users: the API's account, and the person whom tests play. */
final class Users {
    static final String ACCOUNT = "bugline";

    private final Edition edition;
    private final Map<String, ObjectNode> byName = new ConcurrentSkipListMap<>();

    Users(Edition edition, Account account) {
        this.edition = edition;
        add(ACCOUNT, account.user());
        add(Person.NAME, Person.NAME + "@example.com");
    }

    void add(String name, String email) {
        ObjectNode user = edition == Edition.CLOUD
                ? Json.object("accountId", name, "accountType", "atlassian")
                : Json.object("name", name, "key", name);
        byName.put(
                name, user.put("emailAddress", email).put("displayName", name).put("active", true));
    }

    ObjectNode named(String name) {
        return requireNonNull(byName.get(name));
    }

    /** Cloud knows users by account id alone, and Data Center by name alone. */
    Optional<JsonNode> referredToBy(JsonNode reference) {
        JsonNode name = edition != Edition.CLOUD
                ? reference.path("name")
                : reference.has("id") ? reference.path("id") : reference.path("accountId");
        return Optional.ofNullable(byName.get(name.asText()));
    }

    List<ObjectNode> search(String text) {
        String prefix = text.toLowerCase(Locale.ROOT);
        return byName.values().stream()
                .filter(user -> Stream.of("displayName", "emailAddress")
                        .anyMatch(member -> user.path(member)
                                .asText()
                                .toLowerCase(Locale.ROOT)
                                .startsWith(prefix)))
                .toList();
    }
}
