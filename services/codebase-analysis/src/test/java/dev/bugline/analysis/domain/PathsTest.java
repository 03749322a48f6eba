package dev.bugline.analysis.domain;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathsTest {
    @ParameterizedTest
    @CsvSource({
        "src/main/java/com/example/Till.java, SOURCE",
        "framework/test/client.py, SOURCE",
        "auth/password_reset.py, SOURCE",
        "till/src/test/java/Till.java, TEST",
        "cart/cart_test.go, TEST",
        "web/cart.spec.ts, TEST",
        "examples/cart.py, SAMPLE",
        "docs/passwords.md, DOCUMENTATION",
        "compose.yaml, OTHER",
        "web/node_modules/left/index.js, ASSET",
        "tests/.env.local, SECRET",
        "deploy/prod.env, SECRET",
        "config/secrets.yml, SECRET",
        "certs/server.key, SECRET"
    })
    void shouldTellWhatAFileIsFor(String path, Role role) {
        assertThat(Role.of(path)).isEqualTo(role);
    }

    @ParameterizedTest
    @CsvSource({
        "https://token@github.com/acme/shop, https://github.com/acme/shop/blob/c0/a%20b.py#L1-L2",
        "ssh://git@gitlab.acme.com:2222/team/shop.git, https://gitlab.acme.com/team/shop/-/blob/c0/a%20b.py#L1-2",
        "git@bitbucket.org:acme/shop.git, https://bitbucket.org/acme/shop/src/c0/a%20b.py#lines-1:2",
        "https://git.acme.com/team/shop.git, ",
        "/srv/github.com/acme/shop, "
    })
    void shouldLinkOnlyToKnownHosts(String origin, String link) {
        assertThat(Permalinks.of(origin, "c0", "").to("a b.py", 1, 2)).isEqualTo(link);
    }

    @Test
    void shouldReadOwnersAsHostsDo() {
        CodeOwners owners = new CodeOwners("*.js @js\ndocs/* @docs\n**/logs @ops\n[Web] @web\n/web/\n");
        assertThat(owners.of("a/b.js")).containsExactly("@js");
        assertThat(owners.of("docs/a.md")).containsExactly("@docs");
        assertThat(owners.of("docs/deep/a.md")).isEmpty();
        assertThat(owners.of("a/logs/b.js")).containsExactly("@ops");
        assertThat(owners.of("web/b.js")).containsExactly("@web");
    }
}
