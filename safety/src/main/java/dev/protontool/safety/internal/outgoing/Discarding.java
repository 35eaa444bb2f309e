package dev.protontool.safety.internal.outgoing;

import dev.protontool.safety.internal.approval.RequestText;

/** An action that may put messages into Trash or Spam, where their owner does not look. */
public interface Discarding {
  int discarded();

  /** The same for the same change to the same messages, and for nothing else. */
  String fingerprint();

  /** The change for a person to approve, with {@code why} above its messages. */
  RequestText inFull(RequestText why);
}
