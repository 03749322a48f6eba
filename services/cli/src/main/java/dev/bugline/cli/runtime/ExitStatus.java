package dev.bugline.cli.runtime;

/** What a command's exit status means. */
public final class ExitStatus {
    /** All is done as configured. */
    public static final int DONE = 0;
    /** An input or a ticket was rejected. */
    public static final int REJECTED = 1;
    /** The call or the settings are wrong. */
    public static final int WRONG_CALL = 2;
    /** Work is unfinished: running the command again, or Jira's recovery, completes it. */
    public static final int PENDING = 3;

    private ExitStatus() {}
}
