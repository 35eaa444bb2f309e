package dev.protontool.mail.internal.imap;

import org.eclipse.angus.mail.imap.protocol.BASE64MailboxEncoder;

/** Adds mail, and changes the tree of mailboxes. Modified UTF-7 keeps any name a name. */
public final class MailboxEditor {
  private final Wire wire;

  MailboxEditor(Wire wire) {
    this.wire = wire;
  }

  public void append(String wireName, String flags, byte[] message) {
    wire.run(new Command("APPEND").mailbox(wireName).words("(" + flags + ")").literal(message));
  }

  public void create(String name) {
    wire.run(new Command("CREATE").mailbox(encoded(name)));
    subscribe(name);
  }

  public void rename(String wireName, String newName) {
    wire.run(new Command("RENAME").mailbox(wireName).mailbox(encoded(newName)));
    subscribe(newName);
  }

  public void delete(String wireName) {
    wire.run(new Command("DELETE").mailbox(wireName));
  }

  /** Many mail programs show only the mailboxes that are subscribed to. */
  private void subscribe(String name) {
    try {
      wire.run(new Command("SUBSCRIBE").mailbox(encoded(name)));
    } catch (Refused e) {
      // Bridge has done so already, and says no.
    }
  }

  private static String encoded(String name) {
    return BASE64MailboxEncoder.encode(name);
  }
}
