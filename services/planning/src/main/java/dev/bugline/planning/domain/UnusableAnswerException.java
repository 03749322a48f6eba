package dev.bugline.planning.domain;

/** A model gave no answer that a ticket can use. The message is a short clause that the ticket shows. */
public final class UnusableAnswerException extends Exception {
    public UnusableAnswerException(String reason) {
        super(reason);
    }
}
