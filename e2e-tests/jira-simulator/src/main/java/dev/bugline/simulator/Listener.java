package dev.bugline.simulator;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;

/** One loopback port that can be closed and opened again. */
final class Listener {
    private static final int BACKLOG = 4096;

    static {
        // The JDK's server reads these once. With Nagle's algorithm on, each reply waits 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", String.valueOf(BACKLOG));
    }

    private final ExecutorService threads;
    private final int port;
    private @Nullable HttpServer server;
    private @Nullable HttpHandler handler;

    Listener(int port, ExecutorService threads) {
        this.threads = threads;
        this.server = bind(port);
        this.port = server.getAddress().getPort();
    }

    URI url() {
        return URI.create("http://127.0.0.1:" + port);
    }

    synchronized void serve(HttpHandler requests) {
        handler = requests;
        HttpServer bound = requireNonNull(server);
        bound.setExecutor(threads);
        bound.createContext("/", requests);
        bound.start();
    }

    synchronized void stop() {
        if (server != null) {
            server.stop(0);
            server = null;
        }
    }

    synchronized void resume() {
        if (server == null) {
            server = bind(port);
            serve(requireNonNull(handler));
        }
    }

    private static HttpServer bind(int port) {
        try {
            InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
            return HttpServer.create(new InetSocketAddress(loopback, port), BACKLOG);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot listen on port " + port + ": " + e.getMessage(), e);
        }
    }
}
