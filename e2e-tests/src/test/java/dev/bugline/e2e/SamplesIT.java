package dev.bugline.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bugline.e2e.harness.Guarantees;
import dev.bugline.e2e.harness.User;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample reports in every format, against their model-labelled expectations. */
class SamplesIT {
    @Test
    void shouldMeetEveryExpectation(@TempDir Path folder) throws IOException {
        Path samples = User.shared("data/reports");
        JsonNode expected =
                new ObjectMapper().readTree(samples.resolve("expected.json").toFile());
        List<String> arguments = new ArrayList<>(List.of("file", "--json"));
        expected.fieldNames()
                .forEachRemaining(name -> arguments.add(samples.resolve(name).toString()));
        try (User user = new User(folder)) {
            List<JsonNode> rows =
                    user.run(arguments.toArray(String[]::new)).expect(0).rows();

            assertThat(expected.properties())
                    .allSatisfy(sample -> check(
                            sample.getValue(),
                            rows.stream()
                                    .filter(row -> row.path("source").asText().contains(sample.getKey())
                                            && row.path("outcome").asText().equals("drafted"))
                                    .map(row -> row.path("ticket"))
                                    .toList()));
            Guarantees.of(user)
                    .withSecrets(
                            "FAKE-db-password-0000", "FAKE-deploy-password-2222", "FAKE-session-cookie-4444", "devbox7")
                    .check();
        }
    }

    private static void check(JsonNode expected, List<JsonNode> tickets) {
        assertThat(tickets).hasSize(expected.path("tickets").asInt()).allSatisfy(ticket -> {
            assertThat(ticket.path("type")).isEqualTo(expected.path("type"));
            assertThat(ticket.path("priority")).isEqualTo(expected.path("priority"));
        });
        String text = tickets.stream()
                .map(ticket -> ticket.path("summary").asText() + "\n" + ticket.path("labels") + "\n"
                        + ticket.path("description").asText())
                .collect(Collectors.joining("\n"));
        expected.path("must_contain").forEach(words -> assertThat(text).contains(words.asText()));
        expected.path("must_not_contain").forEach(words -> assertThat(text).doesNotContain(words.asText()));
    }
}
