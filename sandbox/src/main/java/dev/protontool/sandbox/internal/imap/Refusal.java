package dev.protontool.sandbox.internal.imap;

/** Ends a command with a tagged NO or BAD. */
final class Refusal extends RuntimeException {
  private final String reply;

  private Refusal(String reply) {
    super(reply);
    this.reply = reply;
  }

  static Refusal no(String reason) {
    return new Refusal("NO " + reason);
  }

  static Refusal noTarget() {
    return no("[TRYCREATE] no such mailbox");
  }

  static Refusal bad(String reason) {
    return new Refusal("BAD " + reason);
  }

  String reply() {
    return reply;
  }

  boolean isBad() {
    return reply.startsWith("BAD");
  }
}
