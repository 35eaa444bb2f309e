package dev.protontool.mail.internal.imap;

import org.eclipse.angus.mail.iap.Argument;
import org.eclipse.angus.mail.imap.protocol.BASE64MailboxEncoder;

/** Adds mail, and changes the tree of mailboxes. Modified UTF-7 keeps any name a name. */
public final class MailboxEditor {
  private final Wire wire;

  MailboxEditor(Wire wire) {
    this.wire = wire;
  }

  public void append(String wireName, String flags, byte[] message) {
    run(
        "APPEND",
        new Argument().writeString(wireName).writeAtom("(" + flags + ")").writeBytes(message));
  }

  public void create(String name) {
    run("CREATE", encoded(new Argument(), name));
    subscribe(name);
  }

  public void rename(String wireName, String newName) {
    run("RENAME", encoded(new Argument().writeString(wireName), newName));
    subscribe(newName);
  }

  public void delete(String wireName) {
    run("DELETE", new Argument().writeString(wireName));
  }

  /** Many mail programs show only the mailboxes that are subscribed to. */
  private void subscribe(String name) {
    try {
      run("SUBSCRIBE", encoded(new Argument(), name));
    } catch (Refused e) {
      // Bridge has done so already, and says no.
    }
  }

  private static Argument encoded(Argument before, String name) {
    return before.writeString(BASE64MailboxEncoder.encode(name));
  }

  private void run(String command, Argument arguments) {
    wire.run(command, arguments, reply -> {});
  }
}
