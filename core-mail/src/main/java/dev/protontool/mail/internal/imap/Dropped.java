package dev.protontool.mail.internal.imap;

import java.net.SocketTimeoutException;

/** The connection ended or stalled in the middle of a command. */
public final class Dropped extends RuntimeException {
  public Dropped(Exception cause) {
    super(cause);
  }

  public boolean stalled() {
    return getCause() instanceof SocketTimeoutException;
  }
}
