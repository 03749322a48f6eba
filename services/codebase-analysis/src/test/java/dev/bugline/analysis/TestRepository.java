package dev.bugline.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A repository made by git itself, so that the tests do not check JGit against JGit. */
record TestRepository(Path root) {
    static final String CART = """
            from shop.money import round_cents


            class Cart:
                def __init__(self):
                    self.items = []

                def add_item(self, item):
                    self.items.append(item)

                def apply_discount(self, coupon):
                    if coupon.expired:
                        raise ValueError("this coupon has passed its expiry date")
                    total = sum(item.price for item in self.items)
                    return round_cents(total * coupon.rate)
            """;

    static TestRepository init(Path root) throws Exception {
        TestRepository repository = new TestRepository(Files.createDirectories(root));
        repository.git("init", "-q", "-b", "main");
        return repository;
    }

    /** A small shop, not yet committed. */
    TestRepository withShop(String prefix) throws IOException {
        return write(prefix + "shop/cart.py", CART)
                .write(prefix + "shop/money.py", "def round_cents(amount):\n    return round(amount, 2)\n")
                .write(prefix + "shop/mail.py", "def send_receipt(order, smtp):\n    smtp.deliver(order.address)\n")
                .write(prefix + "shop/utils.py", "def slug(text):\n    return text.lower()\n")
                .write(prefix + "admin/utils.py", "def audit(entry):\n    print(entry)\n")
                .write(prefix + "tests/test_cart.py", "def test_discount():\n    Cart().apply_discount(None)\n");
    }

    TestRepository write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
        return this;
    }

    String commit(String message) throws Exception {
        git("add", "-A");
        git("commit", "-q", "-m", message);
        return git("rev-parse", "HEAD");
    }

    String git(String... arguments) throws Exception {
        List<String> command =
                new ArrayList<>(List.of("git", "-c", "user.name=Tester", "-c", "user.email=tester@example.com"));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }
}
