package dev.bugline.duplicates.domain.identity;

import static dev.bugline.duplicates.Reports.crash;
import static dev.bugline.duplicates.Reports.library;
import static dev.bugline.duplicates.Reports.own;
import static dev.bugline.duplicates.Reports.test;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityKeyTest {
    private static final Frame TOTAL = own("shop.Cart.total", "Cart.java", 7);

    @Test
    void shouldKeepTheIdsThatAreMarkersInJira() {
        Report report = crash("A", "Order 12 has no total")
                .setTitle("Crash")
                .setBody("Text")
                .setSourceIdentity("sentry:1")
                .build();

        assertThat(IdentityKey.of("default", report))
                .extracting(IdentityKey::id)
                .containsExactly(
                        "p-e2d09e0488f9ea66df74117773553ecf",
                        "p-05e6e6c5706ce5d4958a028119e4d3e6",
                        "p-13a9bece3186ef87312591ad2570e9c7");
        assertThat(List.of(
                        ProblemIds.ofReport("default", "r-1"),
                        ProblemIds.ofTicket("default", "BUG-1"),
                        ProblemIds.after("p-1", "10001")))
                .containsExactly(
                        "p-7202f96653e71c1d8f95a081ab989962",
                        "p-8157a6d7c4516b2b281d0b8ac6013409",
                        "p-4223acb9b4521b5398631e3749f32824");
    }

    @Property(seed = "5", tries = 300)
    void shouldIgnoreIdsAddressesAndTimes(@ForAll long high, @ForAll long low, @ForAll int seconds) {
        String message = "Order %s of u%d@mail.example failed at %s on 0x%x after %dms"
                .formatted(new UUID(high, low), seconds, Instant.ofEpochSecond(seconds), low, high);

        assertThat(key(crash("A", message))).isEqualTo(key(crash("B", "Order 1 of 2 failed at 3 on 4 after 5")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no user ann.lee@example.org          | no user bo@mail.example.com           | true
            no customer cus_NffrFeUfNVxHib       | no customer cus_9s6XKzkNRiz8i3        | true
            expired Mon Jan 4 9:00 AM            | expired Fri Dec 24 11:30 PM           | true
            Cart@1b6d3586 is locked              | Cart@cafebabe is locked               | true
            订单12不存在                          | 订单345不存在                          | true
            订单12不存在                          | 用户12已锁定                           | false
            HTTP 404 from the shop               | HTTP 503 from the shop                | false
            missing key 'email'                  | missing key 'phone'                   | false
            """)
    void shouldTellMessagesApartByWhatTheySay(String one, String other, boolean same) {
        assertThat(key(crash("A", one)).equals(key(crash("B", other)))).isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cart.lambda$total$0 | Cart.java                  | Cart.lambda$total$12 | Cart.java                    | true
            Cart$$CGLIB$$a1f2.f | Cart.java                  | Cart$$CGLIB$$9c0e.f  | Cart.java                    | true
            total               | /srv/app/shop/cart.py      | total                | C:\\work\\shop\\cart.py      | true
            main                | /releases/20260101/run.py  | main                 | /releases/20260214/run.py    | true
            pay                 | js/main.3f9a1c.js          | pay                  | js/main.77b0e2.js?v=2        | true
            get                 | orders/views.py            | get                  | users/views.py               | false
            get                 | api/v1/views.py            | get                  | api/v2/views.py              | false
            Cart.step1          | Cart.java                  | Cart.step2           | Cart.java                    | false
            """)
    void shouldTellFramesApartByTheirCode(String function, String path, String other, String otherPath, boolean same) {
        assertThat(key(through(own(function, path, 3))).equals(key(through(own(other, otherPath, 90)))))
                .isEqualTo(same);
    }

    @Test
    void shouldIgnoreTheNameOfTheCheckout() {
        assertThat(key(through(own("load", "/srv/app/cart/store.go", 1), own("main", "/srv/app/main.go", 2))))
                .isEqualTo(key(through(own("load", "/ci/shop/cart/store.go", 1), own("main", "/ci/shop/main.go", 2))));
    }

    @Test
    void shouldSeeOneCauseBehindManyTestsAndWrappers() {
        Thrown cause = new Thrown("Error", "no total", List.of(TOTAL, library("Method.invoke"), test("second")));
        Thrown wrapper = new Thrown("ExecutionException", "task failed", List.of(library("Future.get")));

        assertThat(key(crash("B", wrapper, cause))).isPresent().isEqualTo(key(through(TOTAL, TOTAL, test("first"))));
    }

    @Test
    void shouldKeepApartFailuresThatNeverReachTheApplication() {
        Frame assertion = library("Assert.fail");

        assertThat(key(through(assertion, test("first")))).isNotEqualTo(key(through(assertion, test("second"))));
        assertThat(key(through(assertion).setTitle("Login")))
                .isNotEqualTo(key(through(assertion).setTitle("Search")));
    }

    @Test
    void shouldLookPastAnExceptionThatOnlyRelaysAnExitCode() {
        String message = "make exited with code 2";

        assertThat(key(crash("A", message).setBody("cart.c:12: expected a type")))
                .isEqualTo(key(crash("B", message).setBody("cart.c:40: expected a type")))
                .isNotEqualTo(key(crash("C", message).setBody("ld: library not found")));
    }

    @Test
    void shouldNotLetALoggedTraceOverruleAPersonsSteps() {
        assertThat(key(through(TOTAL).setTitle("Picker freezes").setBody("1. Open the picker\n2. Tap a year")))
                .isNotEqualTo(key(through(TOTAL).setTitle("Login fails").setBody("1. Open the app\n2. Log in")));
    }

    @Test
    void shouldGiveNoKeyToATraceInsideProseOrWithoutFrames() {
        assertThat(key(through(TOTAL).setMostlyTrace(false))).isEmpty();
        assertThat(key(through())).isEmpty();
    }

    private static Report.Builder through(Frame... frames) {
        return crash("A", new Thrown("Error", "no total", List.of(frames)));
    }

    private static Optional<IdentityKey> key(Report.Builder report) {
        return IdentityKey.of("default", report.build()).stream()
                .filter(key -> key.rule() == IdentityKey.Rule.TRACE)
                .findFirst();
    }
}
