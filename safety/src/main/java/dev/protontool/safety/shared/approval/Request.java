package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Proposal;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An action that needs a person's yes.
 *
 * @param key the same for everything that one yes covers, and for nothing else
 * @param proposal what the person is shown; made only when someone has to be asked
 * @param covers for how long a yes goes on holding after its first use
 */
public record Request(
    String key, Supplier<Proposal> proposal, @Nullable Offer offer, Duration covers) {
  /** What the person may tick beside a yes, and what that does. */
  public record Offer(String label, Runnable accept) {}

  /** A request whose yes is good once. */
  public Request(String key, Supplier<Proposal> proposal) {
    this(key, proposal, null, Duration.ZERO);
  }
}
