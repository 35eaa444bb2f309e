package dev.protontool.mail.internal.imap;

/** The server answered NO or BAD. The connection is still good. */
public final class Refused extends RuntimeException {
  Refused(String reason) {
    super(reason);
  }
}
