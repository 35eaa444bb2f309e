package dev.protontool.sandbox.internal.account;

import java.time.Instant;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** The mailboxes by name. Guarded by the account. */
public final class MailboxTree {
  private static final Instant UID_VALIDITY_EPOCH = Instant.parse("2023-01-01T00:00:00Z");
  private static final AtomicLong LAST_UID_VALIDITY = new AtomicLong();

  private final Map<String, Mailbox> mailboxes = new LinkedHashMap<>();
  private boolean allMailHidden;

  MailboxTree() {
    Names.SYSTEM_FOLDERS.forEach(this::obtain);
    List.of(Names.STARRED, Names.ALL_MAIL, Names.RECOVERED, "Folders", "Labels")
        .forEach(this::obtain);
  }

  public Optional<Mailbox> find(String name) {
    return Optional.ofNullable(
        mailboxes.get(name.equalsIgnoreCase(Names.INBOX) ? Names.INBOX : name));
  }

  public Mailbox get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no mailbox \"" + name + "\". There are " + mailboxes.keySet() + "."));
  }

  public Collection<Mailbox> all() {
    return mailboxes.values();
  }

  /** Proton lets no label have the name of a top-level folder. */
  public boolean clashesWithFolder(String name) {
    String leaf = name.substring(name.indexOf('/') + 1);
    return Names.isLabel(name)
        && mailboxes.keySet().stream()
            .filter(Names::isFolder)
            .anyMatch(
                held -> held.equalsIgnoreCase(leaf) || held.equalsIgnoreCase("Folders/" + leaf));
  }

  /** What LIST shows. The others can still be opened by name. */
  public List<Mailbox> listed() {
    return mailboxes.values().stream().filter(this::isListed).toList();
  }

  public void hideAllMail(boolean hidden) {
    allMailHidden = hidden;
  }

  /** Does nothing when the mailbox exists. */
  public void create(String name) {
    if (find(name).isEmpty()) {
      obtain(requireCustom(name));
    }
  }

  public void rename(String from, String to) {
    List<Mailbox> moving = withDescendants(from);
    if (Names.isLabel(from) != Names.isLabel(requireCustom(to))
        || to.startsWith(from + "/")
        || mailboxes.containsKey(to)) {
      throw new IllegalArgumentException(
          "Cannot rename "
              + from
              + " to "
              + to
              + ". Use a free name of the same kind, outside "
              + from
              + ".");
    }
    obtainParent(to);
    for (Mailbox mailbox : moving) {
      mailboxes.remove(mailbox.name);
      mailbox.name = to + mailbox.name.substring(from.length());
      mailboxes.put(mailbox.name, mailbox);
    }
  }

  /** Gives the mailboxes that went. */
  List<Mailbox> delete(String name) {
    List<Mailbox> going = withDescendants(name);
    for (Mailbox mailbox : going) {
      mailboxes.remove(mailbox.name);
      mailbox.deleted = true;
    }
    return going;
  }

  /** Finds the mailbox, or makes it and its missing parents. */
  Mailbox obtain(String name) {
    obtainParent(name);
    return mailboxes.computeIfAbsent(name, absent -> new Mailbox(name, nextUidValidity()));
  }

  void resetAll() {
    mailboxes.values().forEach(mailbox -> mailbox.reset(nextUidValidity()));
  }

  /** Follows the clock, so that a sandbox started later does not repeat a value. */
  private static long nextUidValidity() {
    long seconds = Instant.now().getEpochSecond() - UID_VALIDITY_EPOCH.getEpochSecond();
    return LAST_UID_VALIDITY.updateAndGet(last -> Math.max(last + 1, seconds));
  }

  private void obtainParent(String name) {
    if (name.contains("/")) {
      obtain(name.substring(0, name.lastIndexOf('/')));
    }
  }

  private boolean isListed(Mailbox mailbox) {
    return switch (mailbox.name) {
      case Names.ALL_MAIL -> !allMailHidden;
      case Names.SCHEDULED, Names.RECOVERED -> !mailbox.isEmpty();
      default -> true;
    };
  }

  private List<Mailbox> withDescendants(String name) {
    String prefix = get(requireCustom(name)).name + "/";
    return mailboxes.values().stream()
        .filter(mailbox -> (mailbox.name + "/").startsWith(prefix))
        .toList();
  }

  private static String requireCustom(String name) {
    if (!Names.isCustom(name)) {
      throw new IllegalArgumentException(
          "\""
              + name
              + "\" cannot be made or changed. Use Folders/NAME or Labels/NAME; labels do not nest.");
    }
    return name;
  }
}
