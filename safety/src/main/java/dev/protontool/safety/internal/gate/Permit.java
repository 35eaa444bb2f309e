package dev.protontool.safety.internal.gate;

/**
 * Proof that an action has passed the gate, which alone can make one. Code that changes anything or
 * releases a secret asks for it, so that no caller can skip a rule by accident.
 */
public final class Permit {
  private final String id;

  Permit(String id) {
    this.id = id;
  }

  /** The action's {@code id} in the audit log. */
  public String id() {
    return id;
  }
}
