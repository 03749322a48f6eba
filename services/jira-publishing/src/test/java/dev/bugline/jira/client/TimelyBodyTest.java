package dev.bugline.jira.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import org.junit.jupiter.api.Test;

class TimelyBodyTest {
    private static final byte[] BYTES = {1, 2, 3};

    @Test
    void shouldGoOnceBeforeItsDeadline() {
        TimelyBody body = new TimelyBody(BYTES, Instant.MAX);

        assertThat(read(body)).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(3);
        assertThat(read(body))
                .failsWithin(Duration.ofSeconds(30))
                .withThrowableThat()
                .withCauseInstanceOf(IOException.class);
        assertThat(body.withdraw()).isFalse();
    }

    @Test
    void shouldBeWithheldWhenTheConnectionComesTooLate() {
        TimelyBody body = new TimelyBody(BYTES, Instant.now().minusMillis(1));

        assertThat(read(body))
                .failsWithin(Duration.ofSeconds(30))
                .withThrowableThat()
                .withCauseInstanceOf(IOException.class);
        assertThat(body.withdraw()).isTrue();
    }

    private static CompletableFuture<Integer> read(TimelyBody body) {
        HttpResponse.BodySubscriber<byte[]> sink = HttpResponse.BodySubscribers.ofByteArray();
        body.subscribe(new Flow.Subscriber<ByteBuffer>() {
            @Override
            public void onSubscribe(Flow.Subscription subscription) {
                sink.onSubscribe(subscription);
            }

            @Override
            public void onNext(ByteBuffer bytes) {
                sink.onNext(List.of(bytes));
            }

            @Override
            public void onError(Throwable failure) {
                sink.onError(failure);
            }

            @Override
            public void onComplete() {
                sink.onComplete();
            }
        });
        return sink.getBody().toCompletableFuture().thenApply(bytes -> bytes.length);
    }
}
