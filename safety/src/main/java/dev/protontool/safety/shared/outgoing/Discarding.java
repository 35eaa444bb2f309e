package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.Proposal;
import java.util.Optional;

/** A change to messages, which may put some into Trash or Spam, where their owner does not look. */
public interface Discarding {
  int discarded();

  /** Present if a person must approve it however little it discards. */
  default Optional<String> whyAlwaysAsked() {
    return Optional.empty();
  }

  /** The change, for a person to approve. */
  Proposal proposal();
}
