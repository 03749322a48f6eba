package dev.bugline.intake.domain.trace;

import com.google.common.primitives.Ints;
import dev.bugline.events.Frame;
import dev.bugline.intake.domain.Texts;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the application's frames from those of its runtime, its libraries and its tests. */
public final class Frames {
    private static final List<String> JAVA_LIBRARIES = Texts.entries("""
            java., javax., jakarta., jdk., sun., com.sun., kotlin., kotlinx., scala., groovy., org.codehaus., clojure.
            android., androidx., com.android., dalvik., libcore., junit., org.junit., org.testng., org.opentest4j.
            org.assertj., org.hamcrest., org.mockito., org.spockframework., io.kotest., org.gradle., worker.org.gradle.
            com.intellij., org.springframework., org.hibernate., org.apache.catalina., org.apache.coyote.
            org.apache.tomcat., org.apache.maven., org.apache.commons., org.apache.http., org.apache.hc.
            org.apache.logging., org.slf4j., ch.qos., org.eclipse.jetty., org.glassfish., org.jboss., io.undertow.
            io.netty., io.grpc., io.vertx., io.quarkus., io.micronaut., io.micrometer., io.reactivex., reactor., akka.
            okhttp3., okio., retrofit2., feign., com.fasterxml., com.google.common., com.google.gson.
            com.google.inject., com.zaxxer., org.postgresql., com.mysql., oracle., org.h2., org.aspectj., net.bytebuddy.
            software.amazon., com.amazonaws., org.mozilla.javascript.
            """);
    private static final List<String> DOTNET_LIBRARIES = Texts.entries(
            "System., Microsoft., Newtonsoft., Npgsql., Dapper., Polly., Castle., Xunit., NUnit., Moq., FluentAssertions., lambda_method");
    private static final Set<String> GO_LIBRARY = Texts.setOf("""
            runtime, panic, net, testing, reflect, sync, os, io, fmt, encoding, database, strings, sort, internal, syscall
            bufio, context, crypto, time, bytes, strconv, log, text, html, regexp, math, slices, maps, compress
            """);
    private static final List<String> RUST_LIBRARIES =
            Texts.entries("std::, core::, alloc::, test::, tokio::, rust_begin_unwind, rust_panic, __, _start");
    private static final List<String> INSTALLED = Texts.entries("""
            site-packages/, dist-packages/, /lib/python, /Lib/, /lib64/python, node_modules/, /pkg/mod/, /vendor/
            /rustc/, /.cargo/, /.rustup/, /gems/, /lib/ruby/, /.deno/
            """);
    private static final Pattern TEST_PATH = Pattern.compile("(?:^|/)(?:tests?|__tests__|specs?|[\\w.]{1,80}\\.Tests?)/"
            + "|(?:^|/)(?:test_[^/]*+|tests?\\.\\w++|conftest\\.py|Test[A-Z][^/]*+|ITest[^/]*+)$"
            + "|(?:[._](?:test|spec)|[a-z0-9](?:Tests?|TestCase|IT))\\.\\w++$");
    private static final Pattern TEST_FUNCTION = Pattern.compile("::tests?::|[a-z0-9]Tests?[.$]|\\.Tests?\\.");
    private static final int MAX_LENGTH = 300;

    private Frames() {}

    static Frame of(String runtime, @Nullable String function, @Nullable String path, @Nullable String line) {
        return of(function, path, line, isApplication(runtime, function, path));
    }

    public static Frame of(
            @Nullable String function, @Nullable String path, @Nullable String line, boolean application) {
        Integer number = line == null ? null : Ints.tryParse(line);
        return Frame.newBuilder()
                .setFunction(field(function))
                .setPath(field(path))
                .setLine(number == null || number < 1 ? null : number)
                .setApplication(application)
                .setTest(application && isTest(field(function), field(path)))
                .build();
    }

    public static boolean isApplication(String runtime, @Nullable String function, @Nullable String path) {
        String name = function == null ? "" : function;
        String file = path == null ? "" : path.replace('\\', '/');
        boolean library = switch (runtime) {
            case "java" -> JAVA_LIBRARIES.stream().anyMatch(name::startsWith) || name.contains("$Proxy");
            case "dotnet" -> DOTNET_LIBRARIES.stream().anyMatch(name::startsWith);
            case "go" ->
                GO_LIBRARY.contains(Texts.firstLine(name.replace('/', '\n').replace('.', '\n')));
            case "rust" ->
                file.isEmpty()
                        ? !name.contains("::") || isRustLibrary(name)
                        : isRustLibrary(name) && !file.startsWith(".");
            case "node" -> file.isEmpty() || file.startsWith("node:") || file.startsWith("internal/");
            default -> file.startsWith("<");
        };
        return !library && (file.indexOf('/') < 0 || INSTALLED.stream().noneMatch(file::contains));
    }

    private static boolean isRustLibrary(String name) {
        return RUST_LIBRARIES.stream().anyMatch(library -> name.startsWith(library, name.startsWith("<") ? 1 : 0));
    }

    private static boolean isTest(@Nullable String function, @Nullable String path) {
        boolean named = function != null
                && function.contains("est")
                && TEST_FUNCTION.matcher(function).find();
        boolean likely = path != null && (path.contains("est") || path.contains("spec") || path.contains("IT."));
        return named
                || (likely
                        && path != null
                        && TEST_PATH.matcher(path.replace('\\', '/')).find());
    }

    private static @Nullable String field(@Nullable String text) {
        return text == null || text.isBlank() ? null : Texts.shorten(text.strip(), MAX_LENGTH);
    }
}
