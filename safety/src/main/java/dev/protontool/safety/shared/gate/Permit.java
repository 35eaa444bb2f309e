package dev.protontool.safety.shared.gate;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Proof that one action has passed the gate, which alone can make one. Code that changes anything
 * or releases a secret redeems it for the very thing that it is about to do.
 */
public final class Permit {
  private final String id;
  private final boolean approved;
  private final boolean ordered;
  private final Set<String> unused = ConcurrentHashMap.newKeySet();
  private volatile boolean cancelled;

  Permit(String id, Set<String> digests, boolean approved, boolean ordered) {
    this.approved = approved;
    this.ordered = ordered;
    this.id = id;
    unused.addAll(digests);
  }

  /** The action's {@code id} in the audit log. */
  public String id() {
    return id;
  }

  /** Whether a person said yes to it. */
  public boolean isApproved() {
    return approved;
  }

  /** Whether it was ordered earlier, and is done now with nobody at hand. */
  public boolean isOrdered() {
    return ordered;
  }

  /** Throws unless this is among the action's digests, and has not been redeemed before. */
  public void redeem(String digest) {
    if (!unused.remove(digest)) {
      throw new IllegalStateException("the permit is for another plan, or has been used");
    }
  }

  /** Whether the caller has given up, so that work in steps stops after the present one. */
  public boolean isCancelled() {
    return cancelled;
  }

  void cancel() {
    cancelled = true;
  }
}
