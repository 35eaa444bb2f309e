package dev.protontool.mail.internal.store.dialect;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.imap.Listed;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Any other IMAP server: every mailbox holds its own copies. */
record Ordinary(boolean archivesInAllMail, boolean hasWindow) implements Dialect {

  @Override
  public List<Mailbox> mailboxes(List<Listed> listed) {
    List<Listed> selectable = listed.stream().filter(Listed::selectable).toList();
    Map<Listed, Role> roles = Roles.declaredOrCustomary(selectable);
    return selectable.stream()
        .map(
            one ->
                new Mailbox(
                    one.name(),
                    one.wireName(),
                    one.delimiter(),
                    roles.containsKey(one) ? Kind.SYSTEM : Kind.FOLDER,
                    roles.get(one),
                    true))
        .toList();
  }

  @Override
  public Kind labelKind() {
    return Kind.FOLDER;
  }

  /** Some servers keep every folder below INBOX. */
  @Override
  public String fullName(Kind kind, String path, Folders folders) {
    String delimiter = folders.find("INBOX").delimiter();
    String name = delimiter.isEmpty() ? path : path.replace("/", delimiter);
    String root = "INBOX" + delimiter;
    List<Mailbox> others =
        folders.everywhere().stream().filter(mailbox -> mailbox.role() != Role.INBOX).toList();
    boolean belowInbox =
        !others.isEmpty() && others.stream().allMatch(mailbox -> mailbox.name().startsWith(root));
    return belowInbox && !name.startsWith(root) ? root + name : name;
  }

  /** A copy in a real folder is moved by itself, whatever other copies there are. */
  @Override
  public List<Mailbox> toCheckBeforeMoving(Mailbox named, Folders folders) {
    return named.isRealFolder() ? List.of() : folders.everywhere();
  }

  @Override
  public boolean mayExpunge(Mailbox mailbox) {
    return mailbox.isRealFolder();
  }

  @Override
  public List<String> identityHeaders() {
    return List.of();
  }

  @Override
  public boolean filesSentMail() {
    return false;
  }

  @Override
  public Duration repeatWindow() {
    return Duration.ZERO;
  }

  @Override
  public String loginAdvice() {
    return "Check the user name and the password. Many providers take only an app password here, not the account password.";
  }

  @Override
  public boolean isWithinAllMail(Mailbox mailbox) {
    return false;
  }

  /** Opening is cheap, and Dovecot goes on serving an open mailbox that has been replaced. */
  @Override
  public boolean losesNews() {
    return false;
  }

  @Override
  public boolean keepsMailboxesOpen() {
    return false;
  }

  @Override
  public boolean relaysChanges() {
    return false;
  }

  @Override
  public boolean numbersOldMailBackwards() {
    return false;
  }

  /** Each chunk opens its mailboxes again, so fewer are cheaper. */
  @Override
  public int mostInAChange() {
    return 1000;
  }

  /** Providers allow about ten for all of a user's programs together. */
  @Override
  public int maxConnections() {
    return 4;
  }

  /** Routers forget a quiet connection without telling either end. */
  @Override
  public Duration longestIdle() {
    return Duration.ofMinutes(4);
  }

  @Override
  public boolean findsParentsItself() {
    return false;
  }

  /** 163.com opens no mailbox without. */
  @Override
  public boolean wantsIntroduction() {
    return true;
  }

  @Override
  public boolean forbidsMove(Mailbox from, Mailbox to) {
    return false;
  }
}
