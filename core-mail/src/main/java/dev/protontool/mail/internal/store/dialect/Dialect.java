package dev.protontool.mail.internal.store.dialect;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.internal.imap.Listed;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** The ways of one kind of server, chosen at login. */
public interface Dialect {
  int WINDOW = 10_000;

  /** Only the server's own word counts: host, port, certificate and folder names prove nothing. */
  static Dialect of(String greeting, String idName) {
    String said = (greeting + "\n" + idName).toLowerCase(Locale.ROOT);
    return Pattern.compile("proton ?mail bridge").matcher(said).find()
        ? new Bridge()
        : new Ordinary(said.contains("gimap"), said.contains("y!imap") || said.contains("yahoo"));
  }

  /** What the listed names stand for. */
  List<Mailbox> mailboxes(List<Listed> listed);

  /** The kind of mailbox that serves as a label. */
  Kind labelKind();

  /** The full name for a new folder or label that the owner calls {@code path}, with slashes. */
  String fullName(Kind kind, String path, Folders folders);

  /** The mailboxes that could hold a message named in {@code named}, as far as a move must know. */
  List<Mailbox> toCheckBeforeMoving(Mailbox named, Folders folders);

  /** Whether expunging from a mailbox takes only that copy away. */
  boolean mayExpunge(Mailbox mailbox);

  /** The headers, written by the server, whose first value is a message's identity; maybe none. */
  List<String> identityHeaders();

  /** Whether the server is known to file sent mail itself, though perhaps late. */
  boolean filesSentMail();

  /** For how long the server accepts and silently drops the same mail again. */
  Duration repeatWindow();

  /** What most likely mends a refused login. */
  String loginAdvice();

  /** Whether every message of a mailbox is known to be in All Mail as well. */
  boolean isWithinAllMail(Mailbox mailbox);

  /** Whether a mailbox stays open from call to call. */
  boolean keepsMailboxesOpen();

  /** Whether an open mailbox can miss what happens to mail that entered after it was opened. */
  boolean losesNews();

  /**
   * Whether a move to where a message already is takes it out of there, and a refused change may
   * show later all the same.
   */
  boolean relaysChanges();

  /** Whether the lowest UIDs are among the newest mail. */
  boolean numbersOldMailBackwards();

  /** Whether it writes a reply's threading anew, from the message that it finds by its ID. */
  boolean findsParentsItself();

  /** Whether All Mail keeps a message that leaves its last folder, which is then archived. */
  boolean archivesInAllMail();

  /** Whether it shows only the newest {@link #WINDOW} messages of a folder. */
  boolean hasWindow();

  /** Whether it needs to be told the client's name after the login, or may. */
  boolean wantsIntroduction();

  /** Whether the server always refuses this move. */
  boolean forbidsMove(Mailbox from, Mailbox to);

  /** How many messages one changing command may name. */
  int mostInAChange();

  int maxConnections();

  /** How long an unused connection can be trusted to be alive. */
  Duration longestIdle();
}
