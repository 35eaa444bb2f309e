package dev.protontool.sandbox.internal.account;

import java.util.List;
import java.util.Set;

/**
 * Turns COPY, MOVE and EXPUNGE into "add label" and "remove label" calls to Proton, in Bridge's
 * order. Bridge's own lists change last, so a refused command leaves them as they were. Needs the
 * account's lock.
 */
public final class Filing {
  private static final Set<String> CHOSEN_BY_KIND = Set.of(Names.INBOX, Names.SENT, Names.DRAFTS);

  private final Account account;

  public Filing(Account account) {
    this.account = account;
  }

  /** Whether a client can put mail into the mailbox. */
  public static boolean takesMail(Mailbox mailbox) {
    return !Names.isClosed(mailbox.name)
        && !Names.isRoot(mailbox.name)
        && !mailbox.name.equals(Names.RECOVERED);
  }

  /** Gives the new entries in the target. */
  public List<Entry> copy(List<StoredMessage> messages, Mailbox target) {
    removeAtProton(heldBy(target, messages), target);
    allowIf(takesMail(target));
    messages.forEach(message -> labelAtProton(message, target));
    return show(messages, target);
  }

  /** Gives the new entries in the target. Mail that has left the source is passed over. */
  public List<Entry> move(List<StoredMessage> messages, Mailbox source, Mailbox target) {
    if (source.equals(target)) {
      return copy(messages, target);
    }
    List<StoredMessage> alreadyThere = heldBy(target, messages);
    removeAtProton(alreadyThere, target);
    boolean betweenInboxAndSent =
        Set.of(source.name, target.name).equals(Set.of(Names.INBOX, Names.SENT));
    allowIf(takesMail(target) && !Names.isClosed(source.name) && !betweenInboxAndSent);
    boolean leavesSource = Names.isLabel(source.name) || !Names.isLabel(target.name);
    List<StoredMessage> moving = heldBy(source, messages);
    for (StoredMessage message : moving) {
      if (leavesSource) {
        account.unlabel(message, source);
        account.mirror().hide(source, message);
      }
      labelAtProton(message, target);
    }
    alreadyThere.forEach(message -> account.mirror().hide(target, message));
    return show(moving, target);
  }

  /** Gives how many messages left the mailbox. */
  public int expunge(List<StoredMessage> messages, Mailbox mailbox) {
    List<StoredMessage> going = heldBy(mailbox, messages);
    removeAtProton(going, mailbox);
    going.forEach(message -> account.mirror().hide(mailbox, message));
    return going.size();
  }

  /** From Trash or Drafts, this destroys a message that has no other label. */
  private void removeAtProton(List<StoredMessage> messages, Mailbox mailbox) {
    allowIf(messages.isEmpty() || !Names.isClosed(mailbox.name));
    boolean destroys = mailbox.name.equals(Names.TRASH) || mailbox.name.equals(Names.DRAFTS);
    for (StoredMessage message : messages) {
      account.unlabel(message, mailbox);
      if (destroys && account.labels(message).equals(Set.of(Names.ALL_MAIL))) {
        account.destroy(message);
      }
    }
  }

  private void labelAtProton(StoredMessage message, Mailbox target) {
    if (CHOSEN_BY_KIND.contains(target.name)) {
      account.file(message, message.kind.homes());
    } else if (Names.isFolder(target.name)) {
      account.file(message, List.of(target.name));
    } else {
      account.label(message, target.name);
    }
  }

  private List<Entry> show(List<StoredMessage> messages, Mailbox target) {
    return messages.stream()
        .flatMap(message -> account.mirror().show(target, message).stream())
        .toList();
  }

  private static List<StoredMessage> heldBy(Mailbox mailbox, List<StoredMessage> messages) {
    return messages.stream().filter(message -> mailbox.entryOf(message).isPresent()).toList();
  }

  private static void allowIf(boolean allowed) {
    if (!allowed) {
      throw new NotAllowed();
    }
  }
}
