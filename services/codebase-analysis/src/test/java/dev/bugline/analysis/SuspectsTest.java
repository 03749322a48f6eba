package dev.bugline.analysis;

import static dev.bugline.analysis.Desk.report;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.analysis.domain.rank.Model;
import dev.bugline.events.Citation;
import dev.bugline.events.Frame;
import dev.bugline.events.Remedy;
import dev.bugline.events.Report;
import dev.bugline.events.Suspect;
import dev.bugline.events.SuspectFunction;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuspectsTest {
    private static final String SAVED =
            "Cents go astray: round_cents() turns half a cent into the even amount, so monthly invoices differ from the ledger";

    private static TestRepository shop;
    private static Desk desk;

    @BeforeAll
    static void open(@TempDir Path folder) throws Exception {
        shop = TestRepository.init(folder.resolve("shop"))
                .withShop("")
                .write("lib/warehouse.rb", "def restock_shelf(pallet)\n  forklift.unload(pallet)\nend\n")
                .write("README.md", "The cart takes a coupon and gives a discount.\n")
                .write("bugs/rounding.md", SAVED)
                .write("shop/schedule.py", "def next_box(x):\n    return add(x)  # off by default\n")
                .write("tools/testutils/runner_test.py", "next_box(next_box(next_box(1)))\n")
                .write("LICENSE", "Redistribution is permitted without warranty.\n")
                .write(".gitignore", "warranty\n")
                .write("deploy.yaml", "replicas: 1\n")
                .write(".github/CODEOWNERS", "* @everyone\n/shop/ @sales @acme/web # the shop\nmail.py\n");
        shop.commit("Add the shop");
        desk = new Desk(folder.resolve("scratch"));
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    private static List<Suspect> suspects(Report.Builder report) {
        return desk.analyse(shop.root(), report).getSuspects();
    }

    @Test
    void shouldPutTheSourceBeforeItsTestAndPageWithReasonsFunctionTestsAndOwners() {
        Suspect first = suspects(report(
                        "Cart.apply_discount rejects a valid coupon",
                        "It says: this coupon has passed its expiry date"))
                .get(0);
        assertThat(first.getPath()).isEqualTo("shop/cart.py");
        assertThat(first.getScore()).isBetween(0.5, 1.0);
        assertThat(first.getReasons())
                .contains(
                        "defines `Cart.apply_discount`, which the report names",
                        "has a string like the report's `this coupon has passed its expiry date`");
        assertThat(first.getFunctions()).containsExactly(new SuspectFunction("Cart.apply_discount", 11));
        assertThat(first.getTests()).containsExactly("tests/test_cart.py");
        assertThat(first.getOwners()).containsExactly("@sales", "@acme/web");
    }

    @Test
    void shouldFindAFileFromProseAloneAndInALanguageWithoutSymbols() {
        Suspect mail = suspects(report("Receipts are delivered to the wrong address", ""))
                .get(0);
        assertThat(mail.getPath()).isEqualTo("shop/mail.py");
        assertThat(mail.getScore()).isGreaterThan(Model.WORTH_SHOWING);
        assertThat(mail.getOwners()).isEmpty();
        assertThat(suspects(report("Restocking a shelf unloads the pallet twice", ""))
                        .get(0)
                        .getPath())
                .isEqualTo("lib/warehouse.rb");
    }

    @Test
    void shouldNameNoSuspectForAReportAboutSomethingElse() {
        assertThat(suspects(report(
                        "NameNode runs out of heap while it replays the edit log",
                        "FSEditLogLoader keeps each entry and its text, so the total grows until the JVM dies.")))
                .isEmpty();
        assertThat(suspects(report("", ""))).isEmpty();
    }

    @Test
    void shouldTrustTheFileThatTheReportsFixNames() {
        Remedy remedy = Remedy.newBuilder()
                .setChange("Run two replicas")
                .setFiles(List.of(new Citation("deploy.yaml", null, null)))
                .build();
        Suspect first = suspects(report("The site is down in each release", "").setRemedies(List.of(remedy)))
                .get(0);
        assertThat(first.getPath()).isEqualTo("deploy.yaml");
        assertThat(first.getReasons()).contains("the report's fix names it");
    }

    @Test
    void shouldNotSuspectTheReportsOwnFile() {
        assertThat(suspects(report(SAVED, "")))
                .extracting(Suspect::getPath)
                .startsWith("shop/money.py")
                .doesNotContain("bugs/rounding.md");
    }

    @Test
    void shouldPutTheInnermostFrameOfABareTraceAmongThoseShown() {
        Frame inner = new Frame("round_cents", "/srv/shop/money.py", 2, true, false);
        Frame outer = new Frame("apply_discount", "/srv/shop/cart.py", 15, true, false);
        String text = "in apply_discount\n    return round_cents(total * coupon.rate)";
        assertThat(suspects(Desk.tracing("python", text, inner, outer).setMostlyTrace(true)))
                .anySatisfy(suspect -> {
                    assertThat(suspect.getPath()).isEqualTo("shop/money.py");
                    assertThat(suspect.getScore()).isGreaterThanOrEqualTo(0.5);
                });
    }

    @Test
    void shouldNotSuspectAFileForAShortOrCommonWord() {
        for (String title : List.of("Off by x", "Please add", "Return")) {
            assertThat(suspects(report(title, "")))
                    .as(title)
                    .extracting(Suspect::getPath)
                    .doesNotContain("shop/schedule.py");
        }
    }

    @Test
    void shouldSuspectHousekeepingFilesOnlyWhenTheReportNamesThem() {
        assertThat(suspects(report("Warranty sales in the shop fail for everyone", "See shop/cart.py")))
                .extracting(Suspect::getPath)
                .contains("shop/cart.py")
                .doesNotContain("LICENSE", ".gitignore", ".github/CODEOWNERS");
        assertThat(suspects(report("Redistribution is permitted without warranty", "So says LICENSE")))
                .extracting(Suspect::getPath)
                .contains("LICENSE");
    }

    @Test
    void shouldSuspectTheSourceFileWhoseNameIsAWordOfTheTitle() {
        Suspect first = suspects(report("Schedule skips February", "")).get(0);
        assertThat(first.getPath()).isEqualTo("shop/schedule.py");
        assertThat(first.getScore()).isGreaterThan(Model.WORTH_SHOWING);
        assertThat(first.getReasons()).containsExactly("is named like the title's `Schedule`");
    }

    @Test
    void shouldTellAModuleFromAFileAndATestFromItsSupport() {
        Suspect first = suspects(report("Late boxes", "It is in shop.schedule")).get(0);
        assertThat(first.getReasons()).contains("the report names its module");
        assertThat(first.getTests()).isEmpty();
    }

    @Test
    void shouldNotAnalyseARepeatAgain() {
        assertThat(desk.analyse(shop.root(), report("Cart is empty", "").setId("r-2")))
                .isSameAs(desk.analyse(shop.root(), report("Cart is empty", "").setId("r-3")));
    }
}
