package dev.protontool.sandbox;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Flags;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.imap.ImapServer;
import dev.protontool.sandbox.internal.imap.Tally;
import dev.protontool.sandbox.internal.net.FaultPlan;
import dev.protontool.sandbox.internal.net.Listener;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * A stand-in for Proton Mail Bridge: IMAP with STARTTLS on a free port of 127.0.0.1, with Bridge's
 * quirks and all mail in memory. Safe to use from several threads.
 *
 * <p>The methods that change mail act as Proton or another client would, and Bridge knows of the
 * change at once. A message is named by its X-Pm-Internal-Id. An unknown ID or an impossible name
 * gives an {@link IllegalArgumentException}.
 */
public final class SandboxBridge implements AutoCloseable {
  private final Account account = new Account();
  private final String password = UUID.randomUUID().toString().replace("-", "");
  private final Listener imap;
  private final Counters counters;
  private final Faults faults;

  private SandboxBridge() {
    Tally tally = new Tally();
    FaultPlan plan = new FaultPlan();
    imap = new Listener(new ImapServer(account, password, tally, plan));
    counters = new Counters(tally);
    faults = new Faults(plan, imap);
  }

  /** Starts with an empty account. */
  public static SandboxBridge start() {
    return start(List.of());
  }

  /** Starts as after Bridge's first sync, so UID 1 is the newest message of each mailbox. */
  public static SandboxBridge start(Iterable<SandboxMessage> messages) {
    SandboxBridge bridge = new SandboxBridge();
    messages.forEach(bridge::deliver);
    bridge.resync();
    bridge.imap.listen();
    return bridge;
  }

  public int imapPort() {
    return imap.port();
  }

  /** The settings that reach this sandbox. */
  public Map<String, String> environment() {
    Map<String, String> environment = new LinkedHashMap<>();
    environment.put("PROTON_USER", Names.OWNER);
    environment.put("PROTON_BRIDGE_PASSWORD", password);
    environment.put("PROTON_IMAP_HOST", Listener.HOST);
    environment.put("PROTON_IMAP_PORT", String.valueOf(imapPort()));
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
    return account.read(
        () ->
            account
                .add(
                    message.folder(),
                    message.labels(),
                    message.flags(),
                    message.arrived(),
                    message.raw())
                .id());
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
    account.change(() -> account.file(account.message(id), Names.requireFolder(folder)));
  }

  public void addLabel(String id, String label) {
    account.change(() -> account.label(account.message(id), Names.requireLabel(label)));
  }

  public void removeLabel(String id, String label) {
    account.change(() -> account.unlabel(account.message(id), mailbox(Names.requireLabel(label))));
  }

  /** Holds in every mailbox. {@code \Flagged} also decides whether Starred shows the message. */
  public void setFlag(String id, String flag, boolean on) {
    account.change(() -> account.setFlag(account.message(id), Flags.requireShared(flag), on));
  }

  /** Deletes the message for good. */
  public void destroy(String id) {
    account.change(() -> account.destroy(account.message(id)));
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

  public Set<String> flags(String id) {
    return account.read(() -> account.flags(account.message(id)));
  }

  /** The message's folder and labels, "All Mail", and "Starred" if that shows it. */
  public Set<String> mailboxesOf(String id) {
    return account.read(() -> account.labels(account.message(id)));
  }

  /** In UID order. */
  public List<String> ids(String mailbox) {
    return account.read(() -> mailbox(mailbox).entries()).stream()
        .map(entry -> entry.message().id())
        .toList();
  }

  /** Brings forward Bridge's poll of Proton, for which Starred waits after an IMAP STORE. */
  public void poll() {
    account.change(account::poll);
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
    account.change(() -> account.refill(count));
  }

  /** Leaves All Mail out of LIST. It can still be opened by name. */
  public void hideAllMail(boolean hidden) {
    account.change(() -> account.mailboxes().hideAllMail(hidden));
  }

  @Override
  public void close() {
    imap.close();
  }

  private void sync(int count) {
    account.change(
        () -> {
          imap.dropClients();
          account.beginSync();
          account.refill(count);
        });
  }

  private Mailbox mailbox(String name) {
    return account.mailboxes().get(name);
  }
}
