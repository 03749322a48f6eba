package dev.bugline.analysis;

import static dev.bugline.analysis.Desk.citing;
import static dev.bugline.analysis.Desk.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.sun.net.httpserver.HttpServer;
import dev.bugline.events.Analysis;
import dev.bugline.events.CheckedCitation;
import dev.bugline.events.CitationStatus;
import dev.bugline.events.ReportSkipped;
import dev.bugline.platform.domain.BuglineException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every kind of repository that an origin can name, and every way in which one can fail. */
class RepositoriesTest {
    @TempDir
    Path folder;

    private TestRepository shop;
    private Desk desk;

    @BeforeEach
    void open() throws Exception {
        shop = TestRepository.init(folder.resolve("shop")).withShop("");
        desk = new Desk(folder.resolve("scratch"));
    }

    @AfterEach
    void close() {
        desk.close();
    }

    private Analysis cart(Object repository) {
        return desk.analyse(repository, citing("shop/cart.py", 13));
    }

    private void assertFound(Analysis analysis, String commit) {
        assertThat(analysis.getFailure()).isNull();
        assertThat(analysis.getCommit()).isEqualTo(commit);
        assertThat(analysis.getCitations().get(0))
                .extracting(CheckedCitation::getPath, CheckedCitation::getLine)
                .containsExactly("shop/cart.py", 13);
        assertThat(analysis.toString()).doesNotContain(folder.toString());
    }

    private void assertFailed(Analysis analysis, String words) {
        assertThat(analysis.getFailure()).contains(words);
        assertThat(analysis.getCitations()).isEmpty();
        assertThat(analysis.toString()).doesNotContain(folder.toString());
    }

    private void configure(Map<String, ?> address) {
        desk.close();
        desk = new Desk(folder.resolve("scratch"), Map.of("shop", address));
    }

    @Test
    void shouldGiveAnEmptyAnalysisWhenAnalysisIsOffAndNothingForASkip() {
        assertThat(cart(null)).isEqualTo(Analysis.newBuilder().build());
        ReportSkipped skipped = new ReportSkipped(Desk.STAMPS.first().next(), Desk.origin(null), null, "t", "passed");
        assertThat(desk.step.apply(skipped, Desk.STAMPS.first())).isEmpty();
        assertThat(folder.resolve("scratch")).doesNotExist();
    }

    @Test
    void shouldReadTheCommitAndNotTheWorkTreeAndFollowHead() throws Exception {
        String first = shop.commit("Add the shop");
        shop.write("shop/cart.py", "pass\n");
        assertFound(cart(shop.root()), first);
        shop.commit("Empty the cart");
        assertThat(cart(shop.root()).getCitations().get(0).getStatus()).isEqualTo(CitationStatus.LINE_MISSING);
        assertFound(desk.analyse(shop.root(), citing("shop/cart.py", 13).setCommit(first.substring(0, 8))), first);
    }

    @Test
    void shouldReadBareLinkedAndShallowRepositories() throws Exception {
        shop.commit("Add the shop");
        String commit = shop.write("README.md", "A shop\n").commit("Describe the shop");
        shop.git("clone", "-q", "--bare", ".", "../bare.git");
        shop.git("clone", "-q", "--depth=1", shop.root().toUri().toString(), "../shallow");
        shop.git("worktree", "add", "-q", "../linked");
        shop.write("README.md", "Moved on\n").commit("Move on");
        for (String name : List.of("bare.git", "linked", "shallow")) {
            assertFound(cart(folder.resolve(name)), commit);
        }
        assertThat(cart(folder.resolve("shallow")).getCitations().get(0).getCommits())
                .isEmpty();
        assertThat(cart(folder.resolve("bare.git")).getRepository()).isEqualTo("bare");
    }

    @Test
    void shouldReadARepositoryWithNoCommitAsAFolderUntilItHasOne() throws Exception {
        assertFound(cart(shop.root()), null);
        String commit = shop.commit("Add the shop");
        assertFound(cart(shop.root()), commit);
    }

    @Test
    void shouldSeeAnEditToAPlainFolder() throws Exception {
        TestRepository plain = new TestRepository(folder.resolve("plain")).withShop("");
        assertFound(cart(plain.root()), null);
        plain.write("shop/cart.py", "pass\n");
        await().until(() -> cart(plain.root()).getCitations().get(0).getStatus() == CitationStatus.LINE_MISSING);
    }

    @Test
    void shouldKeepToASubfolderAndTakeAnUntrackedOneAsPlain() throws Exception {
        shop.withShop("apps/web/").write("outside.py", "pass\n").write("CODEOWNERS", "/apps/web/shop/ @web\n");
        shop.git("remote", "add", "origin", "git@github.com:acme/mono.git");
        String commit = shop.commit("Add the apps");
        Path web = shop.root().resolve("apps/web");
        assertFound(cart(web), commit);
        assertThat(cart(web).getCitations().get(0).getPermalink())
                .isEqualTo("https://github.com/acme/mono/blob/" + commit + "/apps/web/shop/cart.py#L13");
        assertThat(cart(web).getSuspects().get(0).getOwners()).containsExactly("@web");
        assertThat(desk.analyse(web, citing("outside.py", 1))
                        .getCitations()
                        .get(0)
                        .getPath())
                .isNull();
        shop.withShop("apps/new/");
        assertFound(cart(shop.root().resolve("apps/new")), null);
    }

    @Test
    void shouldNeverFollowALink() throws Exception {
        new TestRepository(folder.resolve("private")).write("notes.py", "diary = 1\n");
        Files.createSymbolicLink(shop.root().resolve("notes.py"), folder.resolve("private/notes.py"));
        Files.createSymbolicLink(shop.root().resolve("linked"), folder.resolve("private"));
        Analysis plain = desk.analyse(shop.root(), citing("notes.py", 1));
        shop.commit("Add links");
        assertThat(List.of(plain, desk.analyse(shop.root(), citing("notes.py", 1))))
                .allSatisfy(analysis ->
                        assertThat(analysis.getCitations().get(0).getStatus()).isEqualTo(CitationStatus.MISSING));
    }

    @Test
    void shouldNeitherWriteIntoTheRepositoryNorRunItsCommands() throws Exception {
        String commit =
                shop.write(".gitattributes", "* filter=mark diff=mark\n").commit("Add the shop");
        for (String key : List.of("filter.mark.smudge", "diff.mark.textconv", "core.fsmonitor")) {
            shop.git("config", key, "touch " + shop.root().resolve("ran"));
        }
        List<String> before = stamps(shop.root());
        assertFound(cart(shop.root()), commit);
        assertThat(stamps(shop.root())).isEqualTo(before);
    }

    /** A folder's time shows even a file that was made and deleted again. */
    private static List<String> stamps(Path root) throws Exception {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.map(path -> path + " " + path.toFile().lastModified())
                    .sorted()
                    .toList();
        }
    }

    @Test
    void shouldSayWhatIsMissingOrBroken() throws Exception {
        shop.commit("Add the shop");
        assertFailed(cart(folder.resolve("nowhere")), "neither a configured name nor a folder");
        assertFailed(desk.analyse(shop.root(), report("t", "").setCommit("abcdef0123")), "commit abcdef0123");
        shop.git("clone", "-q", ".", "../broken");
        MoreFiles.deleteDirectoryContents(folder.resolve("broken/.git/objects"), RecursiveDeleteOption.ALLOW_INSECURE);
        assertFailed(cart(folder.resolve("broken")), "damaged");
        new TestRepository(folder.resolve("orphan")).write(".git", "gitdir: " + folder.resolve("gone") + "\n");
        assertFailed(cart(folder.resolve("orphan")), "damaged");
        configure(Map.of("path", shop.root().toString(), "branch", "release"));
        assertFailed(cart("shop"), "no branch named release");
    }

    @Test
    void shouldCloneAUrlAndFetchItsConfiguredBranch() throws Exception {
        String url = shop.root().toUri().toString();
        String first = shop.commit("Add the shop");
        shop.git("branch", "release");
        String second = shop.write("README.md", "A shop\n").commit("Describe the shop");
        configure(Map.of("url", url));
        assertFound(cart("shop"), second);
        configure(Map.of("url", url, "branch", "release"));
        assertFound(cart("shop"), first);
        Files.move(shop.root(), folder.resolve("away"));
        configure(Map.of("url", url));
        assertFound(cart("shop"), second);
    }

    @Test
    void shouldAskAFailingServerOnceForAWholeBatch() throws Exception {
        AtomicInteger calls = new AtomicInteger();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            calls.incrementAndGet();
            exchange.sendResponseHeaders(403, -1);
            exchange.close();
        });
        server.start();
        try {
            configure(Map.of("url", "http://localhost:" + server.getAddress().getPort() + "/shop.git"));
            Stream.generate(() -> cart("shop")).limit(5).forEach(analysis -> assertFailed(analysis, "refuses access"));
            assertThat(calls).hasValue(1);
        } finally {
            server.stop(0);
        }
    }

    @Test
    void shouldRefuseAPasswordInAUrlWithoutShowingIt() {
        assertThatThrownBy(() -> configure(Map.of("url", "https://me:hunter2@localhost/shop.git")))
                .isInstanceOf(BuglineException.class)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void shouldTakeAKnownBlobFromTheIndexAndSurviveADamagedOne() throws Exception {
        for (int number = 0; number < 520; number++) {
            shop.write("generated/part" + number + ".py", "value = " + number + "\n");
        }
        shop.commit("Add the shop");
        Analysis first = desk.analyse(shop.root(), report("send_receipt() fails to deliver", ""));
        assertThat(first.getSuspects().get(0).getFunctions().get(0).getName()).isEqualTo("send_receipt");
        desk.close();

        String blob = shop.git("rev-parse", "HEAD:shop/mail.py");
        Path object = shop.root().resolve(".git/objects/" + blob.substring(0, 2) + "/" + blob.substring(2));
        Files.move(object, folder.resolve("object"));
        desk = new Desk(folder.resolve("scratch"));
        assertThat(desk.analyse(shop.root(), report("send_receipt() fails to deliver", "")))
                .isEqualTo(first);
        desk.close();

        Files.move(folder.resolve("object"), object);
        try (Stream<Path> indexes = Files.list(folder.resolve("scratch/indexes"))) {
            Files.writeString(indexes.findFirst().orElseThrow(), "not a database ".repeat(100));
        }
        desk = new Desk(folder.resolve("scratch"));
        assertThat(desk.analyse(shop.root(), report("send_receipt() fails to deliver", "")))
                .isEqualTo(first);
    }
}
