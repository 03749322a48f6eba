package dev.bugline.platform.stage;

/** A running replica of a stage. Closing it commits what is done and leaves the rest to the next start. */
public interface Worker extends AutoCloseable {
    @Override
    void close();
}
