package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.store.Trace;

/**
 * Names a message wherever it goes, and through a resync. It holds nothing of what the message
 * says.
 *
 * @param arrival in seconds since 1970
 */
public record MessageKey(long arrival, long size, String identity) {
  public Trace trace() {
    return new Trace(arrival, size);
  }
}
