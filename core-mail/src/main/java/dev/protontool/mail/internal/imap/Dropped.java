package dev.protontool.mail.internal.imap;

import java.net.SocketTimeoutException;

/** The connection ended or stalled in the middle of a command. */
public final class Dropped extends RuntimeException {
  Dropped(Exception cause) {
    super(cause);
  }

  boolean stalled() {
    return getCause() instanceof SocketTimeoutException;
  }
}
