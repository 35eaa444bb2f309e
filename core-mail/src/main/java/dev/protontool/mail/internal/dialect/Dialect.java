package dev.protontool.mail.internal.dialect;

import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Listed;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/** The ways of one kind of server, chosen at login. */
public interface Dialect {
  /** Only the server's own word counts: host, port, certificate and folder names prove nothing. */
  static Dialect of(String greeting, String idName) {
    return Pattern.compile("(?i)Proton ?Mail Bridge").matcher(greeting + "\n" + idName).find()
        ? new Bridge()
        : new Ordinary();
  }

  /** What the listed names stand for. */
  List<Mailbox> mailboxes(List<Listed> listed);

  /** What most likely mends a refused login. */
  String loginAdvice();

  /** Whether a mailbox stays open from call to call, with NOOP to bring it up to date. */
  boolean keepsMailboxesOpen();

  int maxConnections();

  /** How long an unused connection can be trusted to be alive. */
  Duration longestIdle();
}
