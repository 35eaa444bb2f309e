package dev.protontool.sandbox.internal.account;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Bridge's local database, which is all that IMAP shows. A command's direct effect is written here
 * at once, and the rest when Bridge next polls Proton. Guarded by the account.
 */
public final class Mirror {
  private final MailboxTree mailboxes;
  private final Set<StoredMessage> awaitingSync = new LinkedHashSet<>();
  private final Set<StoredMessage> awaitingPoll = new LinkedHashSet<>();
  private final Queue<StoredMessage> leaving = new ArrayDeque<>();
  private Duration pollDelay = Duration.ofSeconds(2);
  private Instant nextPoll = Instant.MAX;
  private boolean pollsByItself = true;
  private boolean rollingBack;
  private int syncs;

  Mirror(MailboxTree mailboxes) {
    this.mailboxes = mailboxes;
  }

  public int syncs() {
    return syncs;
  }

  public void pollOnlyOnRequest() {
    pollsByItself = false;
  }

  public void pollAfter(Duration delay) {
    pollsByItself = true;
    pollDelay = delay;
  }

  /** Leaves the messages that were destroyed to go one at a time. */
  public void beginPoll() {
    awaitingPoll.stream().filter(message -> message.labels.isEmpty()).forEach(leaving::add);
    awaitingPoll.removeIf(message -> message.labels.isEmpty());
    List.copyOf(awaitingPoll).forEach(this::learnOf);
  }

  public void poll() {
    awaitingPoll.addAll(leaving);
    leaving.clear();
    List.copyOf(awaitingPoll).forEach(this::learnOf);
  }

  /** Takes over Proton's state of the message, which overwrites the flags that stayed local. */
  public void learnOf(StoredMessage message) {
    awaitingPoll.remove(message);
    if (awaitingSync.contains(message)) {
      return;
    }
    replaceFlags(message, message.trueFlags());
    for (Mailbox mailbox : mailboxes.all()) {
      if (message.labels.contains(mailbox)) {
        mailbox.add(message);
      } else if (!mailbox.name.equals(Names.RECOVERED)) {
        mailbox.remove(message);
      }
    }
  }

  /** Empties every mailbox under a new UIDVALIDITY, for {@link #refill} to fill. */
  public void beginSync(Stream<StoredMessage> messages) {
    syncs++;
    mailboxes.resetAll();
    List<StoredMessage> newestFirst = new ArrayList<>(messages.toList());
    newestFirst.sort(Comparator.comparing(StoredMessage::arrived));
    Collections.reverse(newestFirst);
    awaitingPoll.clear();
    awaitingSync.clear();
    awaitingSync.addAll(newestFirst);
  }

  public void refill(int count) {
    for (StoredMessage message : awaitingSync.stream().limit(count).toList()) {
      awaitingSync.remove(message);
      learnOf(message);
    }
  }

  /** Runs a command whose last step fails: Proton keeps the change and Bridge does not. */
  public <T> T rolledBack(Supplier<T> command) {
    rollingBack = true;
    try {
      return command.get();
    } finally {
      rollingBack = false;
    }
  }

  /** Lists the message under a new UID. Gives nothing in a command that is rolled back. */
  public Optional<Entry> show(Mailbox mailbox, StoredMessage message) {
    hide(mailbox, message);
    return rollingBack ? Optional.empty() : Optional.of(mailbox.add(message));
  }

  /** Lists a message that a client has just made. All Mail follows at the next poll. */
  public Optional<Entry> showNew(Mailbox mailbox, StoredMessage message) {
    replaceFlags(message, message.trueFlags());
    return show(mailbox, message);
  }

  void hide(Mailbox mailbox, StoredMessage message) {
    if (!rollingBack) {
      mailbox.remove(message);
    }
  }

  void showFlags(Mailbox mailbox, Entry entry, Set<String> flags, boolean deleted) {
    if (!rollingBack) {
      entry.deleted = deleted;
      mailbox.touch();
      replaceFlags(entry.message(), flags);
    }
  }

  void learnAtNextPoll(StoredMessage message) {
    if (awaitingPoll.isEmpty()) {
      nextPoll = Instant.now().plus(pollDelay);
    }
    awaitingPoll.add(message);
  }

  /** Every look at the account asks, so no timer is needed. */
  void pollIfDue() {
    if (pollsByItself && !awaitingPoll.isEmpty() && Instant.now().isAfter(nextPoll)) {
      beginPoll();
    }
    Optional.ofNullable(leaving.poll()).ifPresent(this::learnOf);
  }

  private void replaceFlags(StoredMessage message, Set<String> flags) {
    if (!flags.equals(message.flags)) {
      message.flags = Set.copyOf(flags);
      mailboxes.all().stream()
          .filter(mailbox -> mailbox.entryOf(message).isPresent())
          .forEach(Mailbox::touch);
    }
  }
}
