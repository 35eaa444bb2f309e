package dev.protontool.mail.internal.later.orders;

/**
 * A message, and where it was last seen. If it is missing under the same {@code uidValidity}, it
 * has left. Under another, a resync may still bring it.
 */
public record Tracked(Identity identity, long uidValidity, long uid) {
  /** For a message that is about to move. */
  public Tracked onItsWay() {
    return new Tracked(identity, 0, 0);
  }
}
