package dev.protontool.sandbox.internal.account;

/** Bridge refuses a step. The steps before it stay done at Proton. */
public final class NotAllowed extends RuntimeException {
  public static final String REASON = "operation not allowed";

  NotAllowed() {
    super(REASON);
  }
}
