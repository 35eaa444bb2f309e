package dev.protontool.sandbox.internal.sending;

/** Bridge or Proton refuses to send a message. */
public final class NotSent extends RuntimeException {
  private final String reason;

  NotSent(String reason) {
    super(reason);
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }
}
