package dev.bugline.planning.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import dev.bugline.planning.domain.Budget;
import dev.bugline.planning.domain.UnusableAnswerException;
import dev.bugline.platform.domain.scrub.Scrubber;
import dev.bugline.platform.settings.Settings;
import dev.bugline.platform.settings.Values;
import dev.failsafe.CircuitBreaker;
import dev.failsafe.CircuitBreakerOpenException;
import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RetryPolicy;
import dev.failsafe.Timeout;
import dev.failsafe.TimeoutExceededException;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.HttpException;
import dev.langchain4j.exception.InternalServerException;
import dev.langchain4j.exception.RateLimitException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.request.ResponseFormat;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import java.net.ConnectException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes calls within the budget and the time limit, and stops calling a server that keeps failing. Safe for many threads. */
final class ModelClient {
    private static final Logger LOG = LoggerFactory.getLogger(ModelClient.class);

    private static final int FAILURES_BEFORE_REST = 5;
    private static final Duration REST = Duration.ofMinutes(1);

    /** Fewer than prose or code usually has, so that the estimate errs high. */
    private static final int BYTES_PER_TOKEN = 2;

    private final ChatModel model;
    private final Budget budget;
    private final int answerTokens;
    private final Duration timeout;
    private final UnaryOperator<String> scrub;
    private final FailsafeExecutor<Object> calls;

    ModelClient(Settings settings, Scrubber scrubber) {
        model = Providers.connect(settings);
        budget = new Budget(settings.get(ModelSettings.BUDGET));
        answerTokens = settings.get(ModelSettings.ANSWER_TOKENS);
        timeout = settings.get(ModelSettings.TIMEOUT);
        Optional<String> key = settings.find(ModelSettings.KEY);
        scrub = text ->
                scrubber.scrub(key.map(secret -> text.replace(secret, "[key]")).orElse(text));
        Duration delay = settings.get(ModelSettings.RETRY_DELAY);
        calls = Failsafe.with(
                CircuitBreaker.builder()
                        .withFailureThreshold(FAILURES_BEFORE_REST)
                        .withDelay(REST)
                        .build(),
                RetryPolicy.builder()
                        .handle(RateLimitException.class, InternalServerException.class)
                        .withBackoff(delay, delay.multipliedBy(5), 4)
                        .withMaxRetries(2)
                        .build(),
                Timeout.builder(timeout).withInterrupt().build());
    }

    /** Returns the answer's text, and tells the meter what the call cost whether or not it succeeds. */
    String ask(String prompt, String brief, ResponseFormat format, AtomicLong meter) throws UnusableAnswerException {
        long most = (long) (prompt + brief).getBytes(UTF_8).length / BYTES_PER_TOKEN + answerTokens;
        if (!budget.reserve(most, Instant.now())) {
            throw new UnusableAnswerException("the hour's token budget does not cover the call");
        }
        ChatRequest request = ChatRequest.builder()
                .messages(SystemMessage.from(prompt), UserMessage.from(brief))
                .responseFormat(format)
                .build();
        long cost = most;
        try {
            ChatResponse response = calls.get(() -> model.chat(request));
            cost = Optional.ofNullable(response.tokenUsage())
                    .map(TokenUsage::totalTokenCount)
                    .filter(tokens -> tokens > 0)
                    .map(Integer::longValue)
                    .orElse(most);
            return text(response);
        } catch (CircuitBreakerOpenException e) {
            cost = 0;
            throw new UnusableAnswerException("it was not asked, because its last calls all failed");
        } catch (RuntimeException e) {
            Optional<String> refusal = refusal(e);
            // A call that timed out, or whose reply was unreadable, may still be billed.
            cost = refusal.isPresent() ? 0 : most;
            String reason = refusal.orElse(
                    e instanceof TimeoutExceededException
                            ? "it did not answer within " + Values.format(timeout)
                            : "the server's reply held no readable answer");
            LOG.warn(
                    "The rules answer for the model: {}. {}",
                    reason,
                    Ascii.truncate(scrub.apply(e.toString()), 500, "…"));
            throw new UnusableAnswerException(reason);
        } finally {
            budget.settle(most, cost);
            meter.addAndGet(cost);
        }
    }

    private static String text(ChatResponse response) throws UnusableAnswerException {
        if (response.finishReason() == FinishReason.LENGTH) {
            throw new UnusableAnswerException("its answer ran past model.answer-tokens");
        }
        String text = response.aiMessage().text();
        if (text == null || (response.finishReason() != null && response.finishReason() != FinishReason.STOP)) {
            throw new UnusableAnswerException("it declined to answer");
        }
        return text;
    }

    /** The server's own words stay out of tickets, as they may quote the key. */
    private static Optional<String> refusal(RuntimeException failure) {
        for (Throwable cause : Throwables.getCausalChain(failure)) {
            if (cause instanceof HttpException http) {
                return Optional.of("the server answered HTTP " + http.statusCode());
            }
            if (cause instanceof ConnectException || cause instanceof UnresolvedAddressException) {
                return Optional.of("the server could not be reached");
            }
        }
        return Optional.empty();
    }
}
