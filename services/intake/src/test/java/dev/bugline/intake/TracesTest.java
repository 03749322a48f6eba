package dev.bugline.intake;

import static dev.bugline.intake.Reading.report;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.bugline.events.Frame;
import dev.bugline.events.Report;
import dev.bugline.events.Thrown;
import dev.bugline.events.Trace;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TracesTest {
    private static final List<String> PREFIXES = List.of(
            "2026-03-01T10:00:07.123Z ",
            "web_1  | ",
            "E/Runtime( 812): ",
            "Mar  1 10:00:07 host app[91]: ",
            "[ERROR] ");

    /** A trace, and its chain from the outermost exception with the application's frames; "!" marks a test's. */
    static Stream<Arguments> traces() {
        return Stream.of(
                arguments(
                        """
                        Exception in thread "main" a.b.Outer: batch failed
                        \tat a.b.Job.run(Job.java:64)
                        \tSuppressed: java.io.IOException: close
                        \t\tat a.b.Pool.close(Pool.java:5)
                        Caused by: java.sql.SQLException: duplicate key
                          Detail: id exists
                        \tat org.postgresql.Driver.run(Driver.java:1)
                        \tat app//a.b.Store.save(Store.kt:9)
                        \tat a.b.StoreTest.saves twice(StoreTest.kt:3)
                        \t... 4 more""",
                        "java a.b.Outer: batch failed [Job.java:64] java.sql.SQLException: duplicate key\nDetail: id exists [Store.kt:9, StoreTest.kt:3!]"),
                arguments("""
                        Traceback (most recent call last):
                          File "/srv/venv/lib/python3.12/site-packages/flask/app.py", line 1, in run
                            go()
                          File "/srv/shop/cart.py", line 9, in total
                            return prices[sku]
                        KeyError: 'a1'

                        During handling of the above exception, another exception occurred:

                        Traceback (most recent call last):
                          File "/srv/shop/views.py", line 4, in show
                            raise Http404
                        shop.Http404""", "python shop.Http404:  [/srv/shop/views.py:4] KeyError: 'a1' [/srv/shop/cart.py:9]"),
                arguments(
                        """
                        Error: sync failed
                            at sync (/app/src/sync.js:27:3)
                            at async /app/src/main.js:4:1 {
                          code: 'E_SYNC',
                          [cause]: TypeError [ERR_INVALID_URL]: Invalid URL
                              at new URL (node:internal/url:676:13)
                              at get (/app/node_modules/got/index.js:1:2)
                              at Feed.load [as open] (/app/src/feed.js:8:11)
                        }""",
                        "node Error: sync failed [/app/src/sync.js:27, /app/src/main.js:4] TypeError: Invalid URL [/app/src/feed.js:8]"),
                arguments(
                        """
                        panic: assignment to entry in nil map [recovered]
                        \tpanic: assignment to entry in nil map

                        goroutine 7 [running]:
                        testing.tRunner.func1.2({0x5, 0x6})
                        \t/usr/local/go/src/testing/testing.go:1545 +0x238
                        panic({0x5?, 0x6?})
                        \t/usr/local/go/src/runtime/panic.go:914 +0x21f
                        shop/cart.(*Cart).Add(...)
                        \t/src/cart/cart.go:21
                        shop/cart.TestAdd(0x0?)
                        \t/src/cart/cart_test.go:9 +0x25""",
                        "go panic: assignment to entry in nil map [/src/cart/cart.go:21, /src/cart/cart_test.go:9!]"),
                arguments(
                        """
                        System.AggregateException: Falló. ---> System.IO.IOException: Sin espacio.
                           en System.IO.File.Write(String path)
                           en Tienda.Caja.Guardar() en C:\\src\\Caja.cs:línea 12
                           --- Fin del seguimiento de la pila de la excepción interna ---
                           en Tienda.App.<Main>d__0.MoveNext() en C:\\src\\App.cs:línea 3""",
                        "dotnet System.AggregateException: Falló. [C:\\src\\App.cs:3] System.IO.IOException: Sin espacio. [C:\\src\\Caja.cs:12]"),
                arguments("""
                        thread 'main' panicked at src/cart.rs:9:4:
                        attempt to divide by zero
                        stack backtrace:
                           0: core::panicking::panic
                                     at /rustc/abc/library/core/src/panicking.rs:127:5
                           1: shop::cart::split
                                     at ./src/cart.rs:9:4
                           2: shop::main
                                     at ./src/main.rs:2:5""", "rust panic: attempt to divide by zero [./src/cart.rs:9, ./src/main.rs:2]"),
                arguments("thread 'w' panicked at 'no price', src/cart.rs:9:4", "rust panic: no price [src/cart.rs:9]"),
                arguments(
                        """
                        /app/lib/cart.rb:9:in `total': undefined method `price' for nil (NoMethodError)
                        \tfrom /usr/lib/ruby/gems/rake.rb:1:in `each'
                        \tfrom /app/bin/run.rb:3:in 'Object#main'""",
                        "ruby NoMethodError: undefined method `price' for nil [/app/lib/cart.rb:9, /app/bin/run.rb:3]"),
                arguments(
                        """
                        ActiveRecord::RecordNotFound (no cart):

                        app/models/cart.rb:9:in `fetch'
                        app/controllers/carts.rb:3:in `show'""",
                        "ruby ActiveRecord::RecordNotFound: no cart [app/models/cart.rb:9, app/controllers/carts.rb:3]"));
    }

    static Stream<Arguments> toolTraces() {
        return Stream.of(
                arguments("""
                            def test_split():
                        >       assert split(4, 0) == 0

                        tests/test_cart.py:4:
                        _ _ _ _ _ _ _ _

                            def split(total, ways):
                        >       return total / ways
                        E       ZeroDivisionError: division by zero

                        shop/cart.py:2: ZeroDivisionError""", "python ZeroDivisionError: division by zero [shop/cart.py:2, tests/test_cart.py:4!]"),
                arguments("""
                        ValueError                    Traceback (most recent call last)
                        File /srv/shop/cart.py:12, in total(items)
                             11 def total(items):
                        ---> 12     int(items)

                        ValueError: bad""", "python ValueError: bad [/srv/shop/cart.py:12]"));
    }

    @ParameterizedTest
    @MethodSource({"traces", "toolTraces"})
    void shouldReadAndFenceATraceThatWasPastedBare(String text, String expected) {
        Report report = report("a.txt", "It broke today.\n\n" + text + "\n\nPlease look.");

        assertThat(report.getTraces()).map(TracesTest::describe).containsExactly(expected);
        assertThat(report.getSections().get(0).getText())
                .isEqualTo("It broke today.\n\n```\n" + text + "\n```\n\nPlease look.");
        assertThat(report.getMostlyTrace()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("traces")
    void shouldReadATraceBehindAnyLogPrefix(String text, String expected) {
        for (String prefix : PREFIXES) {
            String log = text.lines().map(line -> prefix + line).collect(Collectors.joining("\n"));

            assertThat(report("a.log", log).getTraces())
                    .as(prefix)
                    .map(TracesTest::describe)
                    .containsExactly(expected);
        }
    }

    private static String describe(Trace trace) {
        return trace.getRuntime() + " "
                + trace.getChain().stream().map(TracesTest::describe).collect(Collectors.joining(" "));
    }

    private static String describe(Thrown thrown) {
        return thrown.getType() + ": " + thrown.getMessage() + " "
                + thrown.getFrames().stream()
                        .filter(Frame::getApplication)
                        .map(frame -> frame.getPath() + ":" + frame.getLine() + (frame.getTest() ? "!" : ""))
                        .toList();
    }
}
