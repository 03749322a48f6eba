package dev.bugline.platform.domain.scrub;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScrubberTest {
    private static final Scrubber SCRUBBER = new Scrubber(List.of());
    private static final String RANDOM = "q7Zk2Lw9" + "Xv4Rb8Tn" + "1Mc6Yd3H" + "f5Js0PgA" + "u9Ek";
    private static final String BEGIN = "-----BEGIN RSA " + "PRIVATE KEY-----";
    private static final String END = "-----END RSA " + "PRIVATE KEY-----";

    static Stream<String> tokens() {
        Stream<String> prefixed = Stream.of(
                        "ghp_",
                        "github_pat_",
                        "glpat-",
                        "xoxb-1-",
                        "sk_live_",
                        "sk-",
                        "sk-ant-api03-",
                        "npm_",
                        "hf_",
                        "AIza",
                        "ya29.",
                        "ATATT3x",
                        "hvs.",
                        "SG.abcdefghijklmnopqrstuv.",
                        "eyJhbGciOiJIUzI1.eyJzdWIi.")
                .map(prefix -> prefix + RANDOM);
        return Stream.concat(prefixed, Stream.of("AKIA" + "Q7ZK2LW9XV4RB8TN"));
    }

    @ParameterizedTest
    @MethodSource("tokens")
    void shouldRemoveAProvidersTokenWhereverItStands(String token) {
        assertRemoved("used §, then (§) and \"a\\n§\".", token);
    }

    static Stream<String> passwordPlaces() {
        return Samples.lines("passwords.txt");
    }

    @ParameterizedTest
    @MethodSource("passwordPlaces")
    void shouldRemoveAPasswordAndNothingElse(String place) {
        Stream.of("hunter" + "2", "swordfish", "Tr0ub4" + "dor!x", "mysecret" + "password", "p@ss" + "-W0rd#1", RANDOM)
                .forEach(password -> assertRemoved(place, password));
    }

    static Stream<String> keyPlaces() {
        return Samples.lines("keys.txt");
    }

    @ParameterizedTest
    @MethodSource("keyPlaces")
    void shouldRemoveAKeyAndNothingElse(String place) {
        Stream.of(RANDOM, "0123456789abcdef".repeat(2), RANDOM.repeat(4)).forEach(key -> assertRemoved(place, key));
    }

    static Stream<String> ordinaryText() {
        return Samples.lines("ordinary.txt");
    }

    @ParameterizedTest
    @MethodSource("ordinaryText")
    void shouldLeaveOrdinaryTextWhole(String text) {
        assertThat(SCRUBBER.scrub(text)).isEqualTo(text);
    }

    static Stream<String> homeFolders() {
        return Samples.lines("homes.txt");
    }

    @ParameterizedTest
    @MethodSource("homeFolders")
    void shouldShortenAHomeFolder(String sample) {
        String[] beforeAndAfter = sample.split(" → ", 2);

        assertThat(SCRUBBER.scrub(beforeAndAfter[0])).isEqualTo(beforeAndAfter[1]);
    }

    static Stream<String> privateKeys() {
        return Stream.of(
                "BEGIN\n§\n§\nEND\nThanks",
                "BEGIN\r\nProc-Type: 4,ENCRYPTED\r\n\r\n§\r\nEND",
                "{\"private_key\": \"BEGIN\\n§\\n§\\nEND\\n\", \"a\": 1}",
                "BEGIN § § END",
                "key: |\n  BEGIN\n  §\n  END\nother: 1",
                "10:01 INFO BEGIN\n10:01 INFO §\n10:01 INFO §\n10:01 INFO END",
                "\"BEGIN\\n\" +\n\"§\\n\" +\n\"END\"",
                "BEGIN\n§\n§...\n\nThen it fails");
    }

    @ParameterizedTest
    @MethodSource("privateKeys")
    void shouldRemoveAPrivateKey(String place) {
        assertRemoved(place.replace("BEGIN", BEGIN).replace("END", END), RANDOM + "+/" + RANDOM);
    }

    @Test
    void shouldRemoveTheShortLastLineOfAPrivateKey() {
        assertThat(SCRUBBER.scrub(BEGIN + "\n" + RANDOM + "\nAb==\n" + END))
                .isEqualTo(BEGIN + "\nREDACTED\nREDACTED\n" + END);
    }

    @Test
    void shouldRemoveAPassphrase() {
        Stream.of("password: §\nuser: a", "{\"password\": \"§\"}", "Server=a;Password=§;Port=1")
                .forEach(place -> assertRemoved(place, "correct horse battery staple"));
    }

    @Test
    void shouldKeepJsonValid() {
        assertRemoved("{\"password\": \"§\", \"a\": \"b\"}", "a\\\"b1\\\\");
        assertThat(SCRUBBER.scrub("{\"password\":123456,\"a\":1}")).isEqualTo("{\"password\":\"REDACTED\",\"a\":1}");
    }

    @Test
    void shouldAddUsersPatternsWithoutHidingNamesFromTheBuiltInRules() {
        Scrubber scrubber = new Scrubber(List.of("ACME-\\d+", "password", "RED"));

        String clean = scrubber.scrub("ACME-12 password=" + RANDOM);

        assertThat(clean).isEqualTo("REDACTED REDACTED=REDACTED").isEqualTo(scrubber.scrub(clean));
    }

    private static void assertRemoved(String place, String secret) {
        String dirty = place.replace("§", secret);
        String clean = place.replace("§", Scrubber.REDACTED);
        assertThat(SCRUBBER.scrub(dirty)).isEqualTo(clean);
        assertThat(SCRUBBER.scrub(asJson(dirty))).isEqualTo(asJson(clean));
    }

    private static String asJson(String text) {
        return JsonNodeFactory.instance.objectNode().put("body", text).toString();
    }
}
