package dev.bugline.simulator.jql;

/** A query that Jira would refuse, with the reason. */
public final class JqlException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public JqlException(String message) {
        super(message);
    }

    static JqlException syntax(String detail) {
        return new JqlException("Error in the JQL Query: " + detail);
    }
}
