package dev.protontool.mail.internal.imap;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Locale;
import org.eclipse.angus.mail.imap.protocol.BASE64MailboxEncoder;

/** Adds mail, and changes the tree of mailboxes. Modified UTF-7 keeps any name a name. */
public final class MailboxEditor {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("dd-MMM-uuuu HH:mm:ss Z", Locale.US).withZone(ZoneOffset.UTC);

  private final Wire wire;

  MailboxEditor(Wire wire) {
    this.wire = wire;
  }

  public void append(String wireName, Collection<String> flags, Instant arrival, byte[] message) {
    wire.run(
        new Command("APPEND")
            .mailbox(wireName)
            .words("(" + String.join(" ", flags) + ")")
            .text(DATE.format(arrival))
            .literal(message));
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
