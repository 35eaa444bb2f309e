package dev.protontool.mail.internal.store.dialect;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.imap.Listed;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Proton Mail Bridge: one message shows in its folder, its labels, Starred and All Mail. */
final class Bridge implements Dialect {
  private static final String ALL_MAIL = "All Mail";

  @Override
  public List<Mailbox> mailboxes(List<Listed> listed) {
    List<Mailbox> mailboxes = new ArrayList<>();
    listed.stream().filter(Listed::selectable).map(Bridge::mailbox).forEach(mailboxes::add);
    if (mailboxes.stream().noneMatch(mailbox -> mailbox.role() == Role.ALL)) {
      // A setting hides it, but it still opens, and mail with no folder is nowhere else.
      mailboxes.add(new Mailbox(ALL_MAIL, ALL_MAIL, "/", Kind.SYSTEM, Role.ALL, false));
    }
    return mailboxes;
  }

  private static Mailbox mailbox(Listed listed) {
    String name = listed.name();
    Kind kind =
        name.startsWith("Labels/")
            ? Kind.LABEL
            : name.startsWith("Folders/") ? Kind.FOLDER : Kind.SYSTEM;
    return new Mailbox(name, listed.wireName(), "/", kind, Roles.declared(listed), true);
  }

  @Override
  public Kind labelKind() {
    return Kind.LABEL;
  }

  @Override
  public String fullName(Kind kind, String path, Folders folders) {
    String root = kind == Kind.LABEL ? "Labels/" : "Folders/";
    String own = path.replaceFirst("(?i)^" + root, "");
    Require.that(
        !own.matches("(?is)(Labels|Folders)/.*"),
        "A folder's name starts with Folders/ and a label's with Labels/, and neither can become the other.");
    // Bridge refuses this too, but only after it has made the first part a label.
    Require.that(
        kind != Kind.LABEL || !own.contains("/"),
        "A label's name cannot hold a slash, as labels do not nest.");
    return root + own;
  }

  /** All of them: moving a message to where it already is destroys or orphans it. */
  @Override
  public List<Mailbox> toCheckBeforeMoving(Mailbox named, Folders folders) {
    return folders.everywhere();
  }

  /** From Trash or Drafts it deletes for good, and from any other folder it orphans. */
  @Override
  public boolean mayExpunge(Mailbox mailbox) {
    return mailbox.kind() == Kind.LABEL;
  }

  /** The second is for the stub that stands in for a message that Bridge could not build. */
  @Override
  public List<String> identityHeaders() {
    return List.of("X-Pm-Internal-Id", "X-Pm-Gluon-Id");
  }

  @Override
  public boolean filesSentMail() {
    return true;
  }

  @Override
  public Duration repeatWindow() {
    return Duration.ofMinutes(30);
  }

  @Override
  public String loginAdvice() {
    return "The password must be the one that Bridge shows under Mailbox details, not your Proton account password. Check also that the user name is the one shown there, and that the account is signed in to Bridge.";
  }

  /** The exception holds what Bridge failed to upload, which Proton has never seen. */
  @Override
  public boolean isWithinAllMail(Mailbox mailbox) {
    return !mailbox.name().equals("Recovered Messages");
  }

  /** Opening a mailbox lists all of it, which takes half a second for a large one. */
  @Override
  public boolean losesNews() {
    return true;
  }

  @Override
  public boolean keepsMailboxesOpen() {
    return true;
  }

  /** Each command is several calls to Proton, and only Bridge's own half is rolled back. */
  @Override
  public boolean relaysChanges() {
    return true;
  }

  /** Its first sync starts with the newest. */
  @Override
  public boolean numbersOldMailBackwards() {
    return true;
  }

  /** It calls Proton for 150 at a time, and leaves ghosts past 1,000. */
  @Override
  public int mostInAChange() {
    return 300;
  }

  /** One for each large mailbox; they are local, and Bridge sets no limit. */
  /** Newer versions let all programs but the best known share 25. */
  @Override
  public int maxConnections() {
    return 8;
  }

  @Override
  public Duration longestIdle() {
    return Duration.ofHours(12);
  }

  @Override
  public boolean findsParentsItself() {
    return true;
  }

  @Override
  public boolean archivesInAllMail() {
    return false;
  }

  @Override
  public boolean hasWindow() {
    return false;
  }

  @Override
  public boolean wantsIntroduction() {
    return false;
  }

  @Override
  public boolean forbidsMove(Mailbox from, Mailbox to) {
    return from.name().equals("Scheduled") || (from.role() == Role.SENT && to.role() == Role.INBOX);
  }
}
