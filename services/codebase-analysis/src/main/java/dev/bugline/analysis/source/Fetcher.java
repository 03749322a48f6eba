package dev.bugline.analysis.source;

import com.google.common.net.InetAddresses;
import dev.bugline.platform.domain.BuglineException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.eclipse.jgit.errors.NoRemoteRepositoryException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.EmptyProgressMonitor;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.transport.RefSpec;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps a bare clone up to date. While its origin cannot be reached, what was fetched last is read. */
final class Fetcher {
    /** Where the origin's HEAD is kept. */
    static final String HEAD = "refs/remotes/origin/HEAD";

    private static final Duration FRESH = Duration.ofMinutes(1);
    private static final Duration SOONEST = Duration.ofSeconds(10);
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(20);
    private static final Duration LONGEST_FETCH = Duration.ofMinutes(10);

    private final Repository clone;
    private final URI url;
    private final @Nullable String tokenVariable;
    private Instant tried = Instant.MIN;
    private @Nullable String failure;

    Fetcher(Repository clone, URI url, @Nullable String tokenVariable) {
        this.clone = clone;
        this.url = url;
        this.tokenVariable = tokenVariable;
    }

    /** Fetches sooner when a commit is wanted, unless the origin is failing: each try may then take a long wait. */
    synchronized void refresh(boolean wanted) throws IOException {
        if (tried.plus(wanted && failure == null ? SOONEST : FRESH).isBefore(Instant.now())) {
            try {
                fetch();
                failure = null;
            } catch (IOException | URISyntaxException e) {
                LoggerFactory.getLogger(Fetcher.class).warn("{} could not be fetched: {}", url, e.getMessage());
                failure = e instanceof NoRemoteRepositoryException
                        ? "No repository was found at its URL."
                        : "The repository could not be fetched: its server is unreachable or refuses access.";
            }
            tried = Instant.now();
        }
        if (failure != null && !clone.getRefDatabase().hasRefs()) {
            throw new BuglineException(failure);
        }
    }

    private void fetch() throws IOException, URISyntaxException {
        Instant deadline = Instant.now().plus(LONGEST_FETCH);
        String address = "file".equals(url.getScheme()) ? "file://" + url.getPath() : url.toString();
        try (Transport transport = Transport.open(clone, new URIish(address))) {
            transport.setTimeout((int) LONGEST_SILENCE.toSeconds());
            transport.setRemoveDeletedRefs(true);
            if (tokenVariable != null) {
                transport.setCredentialsProvider(
                        new UsernamePasswordCredentialsProvider("x-token-auth", token(tokenVariable)));
            }
            EmptyProgressMonitor untilDeadline = new EmptyProgressMonitor() {
                @Override
                public boolean isCancelled() {
                    return Instant.now().isAfter(deadline);
                }
            };
            transport.fetch(
                    untilDeadline,
                    List.of(new RefSpec("+refs/heads/*:refs/heads/*"), new RefSpec("+" + Constants.HEAD + ":" + HEAD)));
        }
    }

    private String token(String variable) {
        String host = String.valueOf(url.getHost());
        boolean loopback = host.equals("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress());
        if (!"https".equalsIgnoreCase(url.getScheme()) && !loopback) {
            throw new BuglineException("The repository was not fetched, as a token is sent only over https.");
        }
        String token = System.getenv(variable);
        if (token == null || token.isBlank()) {
            throw new BuglineException("The repository was not fetched, as the variable for its token is not set.");
        }
        return token.strip();
    }
}
