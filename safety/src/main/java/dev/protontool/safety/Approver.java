package dev.protontool.safety;

import java.time.Duration;

/**
 * Asks a person whether one exact action may go ahead, where the settings call for approval. It
 * must be a channel that the model cannot answer on. It is called on the caller's thread.
 */
@FunctionalInterface
public interface Approver {
  /** Asks nobody, which leaves {@code proton-tool approve}. */
  Approver NONE = (request, patience) -> false;

  /**
   * True only for a person's yes.
   *
   * @param request the whole action as lines of plain text, safe to show as they are
   * @param patience how long the caller can be kept waiting, if it is not that person
   */
  boolean approves(String request, Duration patience);
}
