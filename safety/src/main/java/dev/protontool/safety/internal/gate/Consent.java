package dev.protontool.safety.internal.gate;

/** The step at which a person may have to say yes. */
public interface Consent extends AutoCloseable {
  /** Throws unless the action may go ahead. True if that took a person's approval. */
  boolean require(Action<?> action);

  @Override
  default void close() {}
}
