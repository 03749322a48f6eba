package dev.bugline.analysis;

import static dev.bugline.analysis.Desk.citing;
import static dev.bugline.analysis.Desk.tracing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bugline.events.CheckedCitation;
import dev.bugline.events.Citation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.CommitNote;
import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CitationsTest {
    private static TestRepository shop;
    private static Desk desk;

    @BeforeAll
    static void open(@TempDir Path folder) throws Exception {
        shop = TestRepository.init(folder.resolve("shop"))
                .withShop("")
                .write("main.py", "serve()\n")
                .write(".env.production", "STRIPE=plain-looking\n")
                .write("shop/settings.py", "URL = 'https://db/?password=hunter2hunter2'\n")
                .write(
                        "shop/signing.py",
                        "KEY = '''\n-----BEGIN " + "PRIVATE KEY-----\n" + "QUJDREVGRw\n".repeat(20) + "'''\n")
                .write(
                        "src/main/java/com/acme/Till.java",
                        "package com.acme;\nclass Till {\n  void open() {\n    drawer.pop();\n  }\n}\n");
        shop.git("remote", "add", "origin", "https://me:hunter2@gitlab.com/acme/sales/shop.git");
        shop.commit("Add the shop");
        shop.git("checkout", "-q", "-b", "side");
        shop.write("shop/cart.py", TestRepository.CART.replace("coupon.rate", "coupon.factor"));
        shop.commit("Use the factor, with password=hunter2hunter2");
        shop.git("checkout", "-q", "main");
        shop.write("shop/cart.py", TestRepository.CART.replace("round_cents\n\n", "round_cents\nimport decimal\n\n"));
        shop.commit("Import decimal");
        shop.git("merge", "-q", "--no-edit", "side");
        shop.git("mv", "shop/mail.py", "shop/receipts.py");
        shop.commit("Rename the mailer");
        desk = new Desk(folder.resolve("scratch"));
    }

    @AfterAll
    static void close() {
        desk.close();
    }

    private static List<CheckedCitation> check(Report.Builder report) {
        return desk.analyse(shop.root(), report).getCitations();
    }

    @ParameterizedTest
    @CsvSource({
        "shop/cart.py, 16, VERIFIED, shop/cart.py, 16",
        "cart.py, , VERIFIED, shop/cart.py, ",
        "/srv/app/shop/cart.py, 2, VERIFIED, shop/cart.py, 2",
        "C:\\work\\shop\\cart.py, 2, VERIFIED, shop/cart.py, 2",
        "legacy/cart.py, 2, MOVED, shop/cart.py, 2",
        "shop/cart.py, 17, LINE_MISSING, shop/cart.py, ",
        "shop/cart.py, 0, LINE_MISSING, shop/cart.py, ",
        "./main.py, 1, VERIFIED, main.py, 1",
        "/srv/app/main.py, 1, VERIFIED, main.py, 1",
        "billing/main.py, 1, MISSING, , ",
        "utils.py, 1, AMBIGUOUS, , ",
        "billing/utils.py, 1, MISSING, , ",
        "blog/settings.py, 1, MISSING, , ",
        "../../etc/passwd, 1, MISSING, , "
    })
    void shouldSetOnlyThePathAndLineThatTheCommitHas(
            String cited, Integer citedLine, CitationStatus status, String path, Integer line) {
        assertThat(check(citing(cited, citedLine)).get(0))
                .extracting(CheckedCitation::getStatus, CheckedCitation::getPath, CheckedCitation::getLine)
                .containsExactly(status, path, line);
    }

    @Test
    void shouldGiveALineItsFunctionExcerptAndPermalinkAndEndARangeAtTheFilesEnd() throws Exception {
        CheckedCitation checked = check(citing("x", 1).setCitations(List.of(new Citation("shop/cart.py", 15, 40))))
                .get(0);
        assertThat(checked.getFunction()).isEqualTo("Cart.apply_discount");
        assertThat(checked.getExcerpt().getFirstLine()).isEqualTo(12);
        assertThat(checked.getExcerpt().getText())
                .startsWith("    def apply_discount")
                .endsWith("coupon.factor)");
        assertThat(checked.getPermalink())
                .isEqualTo(
                        "https://gitlab.com/acme/sales/shop/-/blob/%s/shop/cart.py#L15-16",
                        shop.git("rev-parse", "HEAD"));
    }

    @ParameterizedTest
    @CsvSource({"shop/cart.py, 2", "shop/cart.py, 15", "shop/cart.py, 16", "shop/receipts.py, 2"})
    void shouldNameTheCommitThatGitBlameDoesThroughMergesAndRenames(String path, int line) throws Exception {
        String blamed = shop.git("blame", "--root", "-l", "-L", line + "," + line, path);
        assertThat(check(citing(path, line)).get(0).getCommits())
                .extracting(CommitNote::getId)
                .containsExactly(blamed.substring(0, 40));
    }

    @Test
    void shouldKeepSecretsOut() {
        assertThat(check(citing(".env.production", 1)).get(0).getExcerpt()).isNull();
        assertThat(check(citing("shop/signing.py", 12)).get(0).getExcerpt()).isNull();
        assertThat(check(citing("shop/settings.py", 1)).get(0).getExcerpt().getText())
                .contains("URL")
                .doesNotContain("hunter2");
        assertThat(check(citing("shop/cart.py", 16)).toString())
                .contains("Use the factor")
                .doesNotContain("hunter2");
    }

    @Test
    void shouldFollowAFrameToItsQuotedCodeOrElseToItsFunction() {
        Frame stale = new Frame("apply_discount", "/srv/shop/cart.py", 3, true, false);
        String quote = "  File \"/srv/shop/cart.py\", line 3, in apply_discount\n    if coupon.expired:\n";
        assertThat(check(tracing("python", quote, stale)).get(0))
                .extracting(CheckedCitation::getStatus, CheckedCitation::getLine)
                .containsExactly(CitationStatus.MOVED, 13);
        assertThat(check(tracing("python", "", new Frame("removed", "/srv/shop/cart.py", 3, true, false)))
                        .get(0))
                .extracting(CheckedCitation::getStatus, CheckedCitation::getMissingFunction)
                .containsExactly(CitationStatus.LINE_MISSING, "removed");
        assertThat(check(tracing("python", "", stale)).get(0).getLine()).isEqualTo(12);
    }

    @Test
    void shouldFindAJavaFrameByItsPackageAndLeaveOutOtherLibraries() {
        List<CheckedCitation> checked = check(tracing(
                "java",
                "",
                new Frame("org.library.Till.open", "Till.java", 2, false, false),
                new Frame("com.acme.Till.open", "Till.java", 4, true, false),
                new Frame("com.other.Till.open", "Till.java", 5, true, false)));
        assertThat(checked)
                .extracting(CheckedCitation::getPath)
                .containsExactly("src/main/java/com/acme/Till.java", null);
    }
}
