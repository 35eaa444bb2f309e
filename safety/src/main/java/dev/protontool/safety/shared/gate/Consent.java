package dev.protontool.safety.shared.gate;

/** The step at which a person may have to say yes. */
public interface Consent extends AutoCloseable {
  /** Throws unless the action may go ahead. True if that took a person's approval. */
  boolean require(Action<?> action);

  /** Whether {@link #require} would take a person's approval now. It asks nobody. */
  default boolean isNeeded(Action<?> action) {
    return false;
  }

  /** Whether a person is to be asked about an action that the limits would refuse. */
  default boolean mayLiftLimits(Action<?> action) {
    return false;
  }

  @Override
  default void close() {}
}
