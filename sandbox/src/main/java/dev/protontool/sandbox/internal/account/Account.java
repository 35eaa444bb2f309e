package dev.protontool.sandbox.internal.account;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.protontool.sandbox.internal.account.StoredMessage.Kind;
import dev.protontool.sandbox.internal.mime.MimePart;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Proton's messages with their labels. Bridge's {@link Mirror} learns of a change here at its next
 * poll. Use the account, and all that it hands out, inside {@link #read} or {@link #change}.
 */
public final class Account {
  private static final List<String> REACH_PROTON =
      List.of(Flags.SEEN, Flags.FLAGGED, Flags.FORWARDED);

  private final MailboxTree mailboxes = new MailboxTree();
  private final Mirror mirror = new Mirror(mailboxes);
  private final Map<String, StoredMessage> messages = new LinkedHashMap<>();
  private final AtomicLong serials = new AtomicLong();
  private boolean trashStripsStar;

  public synchronized <T> T read(Supplier<T> question) {
    mirror.pollIfDue();
    return question.get();
  }

  public synchronized void change(Runnable change) {
    mirror.pollIfDue();
    change.run();
  }

  public MailboxTree mailboxes() {
    return mailboxes;
  }

  public Mirror mirror() {
    return mirror;
  }

  public Stream<StoredMessage> messages() {
    return messages.values().stream();
  }

  public Optional<StoredMessage> find(String id) {
    return Optional.ofNullable(messages.get(id));
  }

  public Optional<StoredMessage> findByGluonId(String gluonId) {
    return messages()
        .filter(message -> BridgeHeaders.gluonId(message.id(), mirror.syncs()).equals(gluonId))
        .findFirst();
  }

  public StoredMessage message(String id) {
    return find(id)
        .orElseThrow(
            () ->
                new IllegalArgumentException("The account has no message with the ID " + id + "."));
  }

  public MimePart load(StoredMessage message) {
    return message.load(mirror.syncs());
  }

  /** Proton's flags, and those that stay in Bridge. */
  public Set<String> flags(StoredMessage message) {
    return Stream.concat(
            message.trueFlags().stream(),
            message.flags.stream().filter(flag -> !REACH_PROTON.contains(flag)))
        .collect(toUnmodifiableSet());
  }

  public Set<String> labels(StoredMessage message) {
    return message.labels.stream().map(Mailbox::name).collect(toUnmodifiableSet());
  }

  /** Takes the next ID now, and leaves the costly work to any thread. Needs no lock. */
  public Supplier<StoredMessage> prepare(Instant arrived, byte[] raw) {
    long serial = serials.getAndIncrement();
    return () -> new StoredMessage(serial, arrived, raw);
  }

  public void add(
      StoredMessage message, String folder, Collection<String> labels, Set<String> flags) {
    messages.put(message.id(), message);
    label(message, Names.ALL_MAIL);
    if (flags.contains(Flags.DRAFT)) {
      message.kind = Kind.DRAFT;
    }
    fileAs(message, folder);
    labels.forEach(name -> label(message, name));
    flags.forEach(flag -> setFlag(message, flag, true));
    if (folder.equals(Names.DRAFTS)) {
      setFlag(message, Flags.DRAFT, true);
    }
  }

  /** Outside INBOX and Sent, a Received line alone decides what kind of mail an import is. */
  public void addImport(StoredMessage message, String folder, Set<String> flags, boolean received) {
    message.kind = received ? Kind.RECEIVED : Kind.SENT;
    add(message, folder, List.of(), flags);
  }

  public void letTrashStripStars() {
    trashStripsStar = true;
  }

  /** Adds just this label. A destroyed message takes none. */
  public void label(StoredMessage message, String name) {
    if (messages.containsKey(message.id())) {
      message.labels.add(mailboxes.obtain(name));
    }
    if (name.equals(Names.SENT) && labels(message).contains(Names.INBOX)) {
      message.kind = Kind.TO_SELF;
    }
    mirror.learnAtNextPoll(message);
  }

  public void unlabel(StoredMessage message, Mailbox mailbox) {
    message.labels.remove(mailbox);
    mirror.learnAtNextPoll(message);
  }

  /** Makes the message the kind that belongs in the folder, and puts it there. */
  public void fileAs(StoredMessage message, String folder) {
    message.kind =
        switch (folder) {
          case Names.INBOX -> Kind.RECEIVED;
          case Names.SENT -> Kind.SENT;
          case Names.DRAFTS -> Kind.DRAFT;
          default -> message.kind;
        };
    file(message, List.of(folder));
  }

  /** Folders exclude one another, and Trash also strips labels. All Mail makes an orphan. */
  void file(StoredMessage message, List<String> folders) {
    boolean trashed = folders.contains(Names.TRASH);
    message.labels.removeIf(
        held ->
            Names.isFolder(held.name)
                || (trashed && Names.isLabel(held.name))
                || (trashed && trashStripsStar && held.name.equals(Names.STARRED)));
    folders.forEach(folder -> label(message, folder));
  }

  public void destroy(StoredMessage message) {
    message.labels.clear();
    messages.remove(message.id());
    mirror.learnAtNextPoll(message);
  }

  /** A label comes off its messages. A folder takes its subfolders and orphans their mail. */
  public void deleteMailbox(String name) {
    List<Mailbox> gone = mailboxes.delete(name);
    messages.values().forEach(message -> gone.forEach(message.labels::remove));
  }

  public void setFlag(StoredMessage message, String flag, boolean on) {
    if (flag.equals(Flags.FLAGGED)) {
      if (on) {
        label(message, Names.STARRED);
      } else {
        unlabel(message, mailboxes.get(Names.STARRED));
      }
    } else if (on ? message.marks.add(flag) : message.marks.remove(flag)) {
      mirror.learnAtNextPoll(message);
    }
  }

  /** A change by an IMAP client. Proton hears only of the flags that it knows. */
  public void store(Mailbox mailbox, Entry entry, Set<String> flags) {
    StoredMessage message = entry.message();
    for (String flag : REACH_PROTON) {
      if (flags.contains(flag) != message.flags.contains(flag)) {
        setFlag(message, flag, flags.contains(flag));
      }
    }
    Set<String> shared = new HashSet<>(flags);
    boolean deleted = shared.remove(Flags.DELETED);
    mirror.showFlags(mailbox, entry, shared, deleted);
  }
}
