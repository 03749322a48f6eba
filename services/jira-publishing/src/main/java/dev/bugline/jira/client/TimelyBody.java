package dev.bugline.jira.client;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;

/** A body that is withheld once its deadline has passed, however long connecting took. */
final class TimelyBody implements HttpRequest.BodyPublisher {
    private final HttpRequest.BodyPublisher content;
    private final Instant deadline;
    private boolean begun;
    private boolean withdrawn;

    TimelyBody(byte[] bytes, Instant deadline) {
        this.content = HttpRequest.BodyPublishers.ofByteArray(bytes);
        this.deadline = deadline;
    }

    /** Returns whether none of it was sent. If so, none ever will be. */
    synchronized boolean withdraw() {
        withdrawn = true;
        return !begun;
    }

    @Override
    public long contentLength() {
        return content.contentLength();
    }

    @Override
    public void subscribe(Flow.Subscriber<? super ByteBuffer> subscriber) {
        if (begin()) {
            content.subscribe(subscriber);
        } else {
            SubmissionPublisher<ByteBuffer> failed = new SubmissionPublisher<>();
            failed.closeExceptionally(new IOException("connecting took too long"));
            failed.subscribe(subscriber);
        }
    }

    private synchronized boolean begin() {
        boolean allowed = !begun && !withdrawn && !Instant.now().isAfter(deadline);
        begun |= allowed;
        return allowed;
    }
}
