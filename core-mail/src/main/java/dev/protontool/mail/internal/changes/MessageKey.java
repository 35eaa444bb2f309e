package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.store.Trace;
import dev.protontool.safety.shared.intake.NotContent;

/**
 * Names a message wherever it goes, and through a resync. It holds nothing of what the message
 * says.
 *
 * @param arrival in seconds since 1970
 */
public record MessageKey(long arrival, long size, @NotContent String identity) {
  public Trace trace() {
    return new Trace(arrival, size);
  }
}
