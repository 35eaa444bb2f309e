package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.account.StoredMessage;
import dev.protontool.sandbox.internal.imap.ImapServer;
import dev.protontool.sandbox.internal.mime.Octets;
import dev.protontool.sandbox.internal.net.FaultPlan;
import dev.protontool.sandbox.internal.net.Listener;
import dev.protontool.sandbox.internal.net.Tally;
import dev.protontool.sandbox.internal.sending.Outbox;
import dev.protontool.sandbox.internal.sending.RecentSends;
import dev.protontool.sandbox.internal.smtp.SmtpServer;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * A stand-in for Proton Mail Bridge: IMAP and SMTP with STARTTLS on free ports of 127.0.0.1, with
 * Bridge's quirks and all mail in memory. Safe to use from several threads.
 *
 * <p>The methods that change mail act as Proton or another client would, and Bridge knows of the
 * change at once. A message is named by its X-Pm-Internal-Id. An unknown ID or an impossible name
 * gives an {@link IllegalArgumentException}.
 */
public final class SandboxBridge implements AutoCloseable {
  /**
   * A message that really went out.
   *
   * @param sender the account's address that it went out from
   * @param recipients all who received it, whom the SMTP envelope may not have named
   * @param raw the message as it was submitted, read as UTF-8
   */
  public record Delivery(String sender, List<String> recipients, String raw) {
    public Delivery {
      recipients = List.copyOf(recipients);
    }
  }

  private final Account account = new Account();
  private final String password = UUID.randomUUID().toString().replace("-", "");
  private final Listener imap;
  private final Listener smtp;
  private final Outbox outbox;
  private final Counters counters;
  private final Faults faults;

  private SandboxBridge() {
    Tally tally = new Tally();
    FaultPlan plan = new FaultPlan();
    RecentSends sends = new RecentSends();
    outbox = new Outbox(account, sends);
    imap = new Listener(new ImapServer(account, sends, password, tally, plan));
    smtp = new Listener(new SmtpServer(outbox, password, tally, plan));
    counters = new Counters(tally);
    faults = new Faults(plan, List.of(imap, smtp), sends);
  }

  /** Starts with an empty account. */
  public static SandboxBridge start() {
    return start(List.of());
  }

  /** Starts as after Bridge's first sync, so UID 1 is the newest message of each mailbox. */
  public static SandboxBridge start(Iterable<SandboxMessage> messages) {
    SandboxBridge bridge = new SandboxBridge();
    Loader.load(bridge.account, messages);
    bridge.resync();
    bridge.faults.resumeListening();
    return bridge;
  }

  public int imapPort() {
    return imap.port();
  }

  public int smtpPort() {
    return smtp.port();
  }

  /** The settings that reach this sandbox. */
  public Map<String, String> environment() {
    Map<String, String> environment = new LinkedHashMap<>();
    environment.put("PROTON_USER", Names.OWNER);
    environment.put("PROTON_BRIDGE_PASSWORD", password);
    environment.put("PROTON_IMAP_HOST", Listener.HOST);
    environment.put("PROTON_IMAP_PORT", String.valueOf(imapPort()));
    environment.put("PROTON_SMTP_HOST", Listener.HOST);
    environment.put("PROTON_SMTP_PORT", String.valueOf(smtpPort()));
    environment.put("PROTON_ALIAS_FROM", Names.ALIAS_OWNER);
    return Collections.unmodifiableMap(environment);
  }

  public Counters counters() {
    return counters;
  }

  public Faults faults() {
    return faults;
  }

  /** Adds a message under the next UIDs, making missing folders and labels, and gives its ID. */
  public String deliver(SandboxMessage message) {
    StoredMessage stored = account.prepare(message.arrived(), message.raw()).get();
    Loader.add(account, message, stored);
    return stored.id();
  }

  /** Makes a folder or label, with its parents, unless it exists. */
  public void createMailbox(String name) {
    account.change(() -> account.mailboxes().create(name));
  }

  /** A label comes off its messages. A folder takes its subfolders and orphans their mail. */
  public void deleteMailbox(String name) {
    account.change(() -> account.deleteMailbox(name));
  }

  /** Subfolders follow. UIDs and UIDVALIDITY stay. */
  public void renameMailbox(String from, String to) {
    account.change(() -> account.mailboxes().rename(from, to));
  }

  /** "Trash" strips the message's labels, and "All Mail" makes it an orphan. */
  public void move(String id, String folder) {
    update(id, message -> account.fileAs(message, Names.requireFolder(folder)));
  }

  public void addLabel(String id, String label) {
    update(id, message -> account.label(message, Names.requireLabel(label)));
  }

  public void removeLabel(String id, String label) {
    update(id, message -> account.unlabel(message, mailbox(Names.requireLabel(label))));
  }

  /** Holds in every mailbox. {@code \Flagged} also decides whether Starred shows the message. */
  public void setFlag(String id, String flag, boolean on) {
    update(id, message -> account.setFlag(message, Flags.requireShared(flag), on));
  }

  /** Deletes the message for good. */
  public void destroy(String id) {
    update(id, account::destroy);
  }

  public long uid(String mailbox, String id) {
    return account
        .read(() -> mailbox(mailbox).entryOf(account.message(id)))
        .orElseThrow(() -> new IllegalArgumentException(mailbox + " does not hold " + id + "."))
        .uid();
  }

  public long uidValidity(String mailbox) {
    return account.read(() -> mailbox(mailbox).uidValidity());
  }

  /** Proton's flags, and those that a client has stored in Bridge alone. */
  public Set<String> flags(String id) {
    return account.read(() -> account.flags(account.message(id)));
  }

  /**
   * The message's folder and labels, "All Mail", and "Starred" if it has the star. This is what
   * Proton holds, which Bridge may show only after the next poll.
   */
  public Set<String> mailboxesOf(String id) {
    return account.read(() -> account.labels(account.message(id)));
  }

  /** Whether Proton holds the message, if only as an orphan. */
  public boolean exists(String id) {
    return account.read(() -> account.find(id).isPresent());
  }

  /** Every message that Proton holds, in the order in which it got them. */
  public List<String> allIds() {
    return account.read(() -> account.messages().map(StoredMessage::id).toList());
  }

  /** The message as an IMAP client would fetch it. This counts as no load. */
  public byte[] raw(String id) {
    return account.read(() -> Octets.bytes(account.load(account.message(id)).whole()));
  }

  /** What has been sent, oldest first. A repeat that Bridge dropped is not among it. */
  public List<Delivery> deliveries() {
    return outbox.sent().stream()
        .map(sent -> new Delivery(sent.sender(), sent.recipients(), Octets.toText(sent.octets())))
        .toList();
  }

  /** What Bridge shows in the mailbox, in UID order. */
  public List<String> ids(String mailbox) {
    return account.read(() -> mailbox(mailbox).entries()).stream()
        .map(entry -> entry.message().id())
        .toList();
  }

  /**
   * Brings forward Bridge's poll of Proton, which otherwise comes two seconds after a change. It
   * shows what a command did indirectly, such as the Sent copy and the labels lost to Trash.
   */
  public void poll() {
    account.change(account.mirror()::poll);
  }

  /**
   * A poll as Bridge's own clients see it: destroyed messages leave one at a time, each at another
   * look at the account.
   */
  public void beginPoll() {
    account.change(account.mirror()::beginPoll);
  }

  /** How long after a change Bridge polls by itself. The real one takes 20 to 40 seconds. */
  public void pollAfter(Duration delay) {
    account.change(() -> account.mirror().pollAfter(delay));
  }

  /** Whether Proton does this is not known, so a client must be right either way. */
  public void letTrashStripStars() {
    account.change(account::letTrashStripStars);
  }

  /** From now on Bridge polls only at {@link #poll}. */
  public void manualPolling() {
    account.change(account.mirror()::pollOnlyOnRequest);
  }

  /** Closes all connections and numbers all mail again, newest first, under new UIDVALIDITYs. */
  public void resync() {
    sync(Integer.MAX_VALUE);
  }

  /** As {@link #resync}, but the mailboxes stay empty until {@link #refill}. */
  public void resyncGradually() {
    sync(0);
  }

  /** Brings back the newest {@code count} of the messages that a gradual resync still lacks. */
  public void refill(int count) {
    account.change(() -> account.mirror().refill(count));
  }

  /** Leaves All Mail out of LIST. It can still be opened by name. */
  public void hideAllMail(boolean hidden) {
    account.change(() -> account.mailboxes().hideAllMail(hidden));
  }

  @Override
  public void close() {
    imap.close();
    smtp.close();
  }

  private void update(String id, Consumer<StoredMessage> change) {
    account.change(
        () -> {
          StoredMessage message = account.message(id);
          change.accept(message);
          account.mirror().learnOf(message);
        });
  }

  private void sync(int count) {
    account.change(
        () -> {
          imap.dropClients();
          account.mirror().beginSync(account.messages());
          account.mirror().refill(count);
        });
  }

  private Mailbox mailbox(String name) {
    return account.mailboxes().get(name);
  }
}
