package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.Proposal;

/** A change to messages, which may put some into Trash or Spam, where their owner does not look. */
public interface Discarding {
  int discarded();

  /** The change, for a person to approve. */
  Proposal proposal();
}
