package dev.protontool.mail.internal.imap;

import java.io.IOException;
import java.net.SocketTimeoutException;

/** The connection ended or stalled in the middle of a command. */
public final class Dropped extends RuntimeException {
  /** The server ended the connection itself. */
  public static final class Bye extends IOException {
    Bye(String reason) {
      super(reason);
    }
  }

  public Dropped(Exception cause) {
    super(cause);
  }

  public boolean wasDismissed() {
    return getCause() instanceof Bye;
  }

  public boolean stalled() {
    return getCause() instanceof SocketTimeoutException;
  }
}
