package dev.protontool.sandbox.internal.account;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Proton's messages with their labels, and Bridge's mailboxes that mirror them. Use it, and all
 * that it hands out, inside {@link #read} or {@link #change}.
 */
public final class Account {
  private static final Duration POLL_INTERVAL = Duration.ofSeconds(30);

  private final MailboxTree mailboxes = new MailboxTree();
  private final Map<String, StoredMessage> messages = new LinkedHashMap<>();
  private final Set<StoredMessage> awaitingSync = new LinkedHashSet<>();
  private final List<Runnable> awaitingPoll = new ArrayList<>();
  private Instant nextPoll = Instant.MAX;
  private long serial;
  private int syncs;

  public synchronized <T> T read(Supplier<T> question) {
    pollIfDue();
    return question.get();
  }

  public synchronized void change(Runnable change) {
    pollIfDue();
    change.run();
  }

  public MailboxTree mailboxes() {
    return mailboxes;
  }

  public int syncs() {
    return syncs;
  }

  public StoredMessage message(String id) {
    StoredMessage message = messages.get(id);
    if (message == null) {
      throw new IllegalArgumentException("The account has no message with the ID " + id + ".");
    }
    return message;
  }

  public Set<String> flags(StoredMessage message) {
    return message.flags;
  }

  public Set<String> labels(StoredMessage message) {
    return message.labels.stream().map(Mailbox::name).collect(toUnmodifiableSet());
  }

  public StoredMessage add(
      String folder, Collection<String> labels, Set<String> flags, Instant arrived, byte[] raw) {
    StoredMessage message = new StoredMessage(serial++, arrived, raw);
    messages.put(message.id(), message);
    label(message, Names.ALL_MAIL);
    label(message, folder);
    labels.forEach(name -> label(message, name));
    flags.forEach(flag -> setFlag(message, flag, true));
    if (folder.equals(Names.DRAFTS)) {
      setFlag(message, Flags.DRAFT, true);
    }
    return message;
  }

  public void label(StoredMessage message, String name) {
    Mailbox mailbox = mailboxes.obtain(name);
    message.labels.add(mailbox);
    if (!awaitingSync.contains(message)) {
      mailbox.add(message);
    }
  }

  public void unlabel(StoredMessage message, Mailbox mailbox) {
    message.labels.remove(mailbox);
    mailbox.remove(message);
  }

  /** Folders exclude one another, and Trash also strips labels. All Mail makes an orphan. */
  public void file(StoredMessage message, String folder) {
    for (Mailbox held : List.copyOf(message.labels)) {
      boolean otherFolder = Names.isFolder(held.name) && !held.name.equals(folder);
      if (otherFolder || (folder.equals(Names.TRASH) && Names.isLabel(held.name))) {
        unlabel(message, held);
      }
    }
    label(message, folder);
  }

  public void destroy(StoredMessage message) {
    List.copyOf(message.labels).forEach(mailbox -> unlabel(message, mailbox));
    messages.remove(message.id());
    awaitingSync.remove(message);
  }

  /** A label comes off its messages. A folder takes its subfolders and orphans their mail. */
  public void deleteMailbox(String name) {
    List<Mailbox> gone = mailboxes.delete(name);
    messages.values().forEach(message -> gone.forEach(mailbox -> unlabel(message, mailbox)));
  }

  /** A change that Bridge learns of from Proton. */
  public void setFlag(StoredMessage message, String flag, boolean on) {
    Set<String> flags = new HashSet<>(message.flags);
    if (on ? flags.add(flag) : flags.remove(flag)) {
      replaceFlags(message, flags);
    }
    mirrorStar(message);
  }

  /** A change by an IMAP client. Starred follows it only at the next poll. */
  public void store(Mailbox mailbox, Entry entry, Set<String> flags) {
    StoredMessage message = entry.message();
    Set<String> shared = new HashSet<>(flags);
    entry.deleted = shared.remove(Flags.DELETED);
    mailbox.touch();
    if (shared.contains(Flags.FLAGGED) != message.flags.contains(Flags.FLAGGED)) {
      atNextPoll(() -> mirrorStar(message));
    }
    replaceFlags(message, shared);
  }

  /** Applies what Bridge would learn of only by asking Proton. */
  public void poll() {
    awaitingPoll.forEach(Runnable::run);
    awaitingPoll.clear();
    nextPoll = Instant.MAX;
  }

  /** Empties every mailbox under a new UIDVALIDITY, for {@link #refill} to fill. */
  public void beginSync() {
    poll();
    syncs++;
    mailboxes.resetAll();
    List<StoredMessage> newestFirst = new ArrayList<>(messages.values());
    newestFirst.sort(Comparator.comparing(StoredMessage::arrived));
    Collections.reverse(newestFirst);
    awaitingSync.clear();
    awaitingSync.addAll(newestFirst);
  }

  public void refill(int count) {
    for (StoredMessage message : awaitingSync.stream().limit(count).toList()) {
      awaitingSync.remove(message);
      message.labels.forEach(mailbox -> mailbox.add(message));
    }
  }

  private void atNextPoll(Runnable event) {
    if (awaitingPoll.isEmpty()) {
      nextPoll = Instant.now().plus(POLL_INTERVAL);
    }
    awaitingPoll.add(event);
  }

  private void pollIfDue() {
    if (Instant.now().isAfter(nextPoll)) {
      poll();
    }
  }

  private static void replaceFlags(StoredMessage message, Set<String> flags) {
    message.flags = Set.copyOf(flags);
    message.labels.forEach(Mailbox::touch);
  }

  private void mirrorStar(StoredMessage message) {
    if (message.flags.contains(Flags.FLAGGED) && messages.containsKey(message.id())) {
      label(message, Names.STARRED);
    } else {
      unlabel(message, mailboxes.get(Names.STARRED));
    }
  }
}
