package dev.protontool.mail.servers;

import jakarta.mail.Flags;
import jakarta.mail.Folder;
import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Store;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.eclipse.angus.mail.imap.IMAPFolder;

/** An account on an ordinary server, changed through Angus Mail's own client. */
public final class ImapAccount implements TestAccount {
  static final String PASSWORD = "test-password";

  private final Map<String, String> environment;
  private final Store store;

  ImapAccount(String user, int port, String security) {
    environment =
        Map.of(
            "PROTON_USER", user,
            "PROTON_BRIDGE_PASSWORD", PASSWORD,
            "PROTON_IMAP_HOST", "127.0.0.1",
            "PROTON_IMAP_PORT", "" + port,
            "PROTON_IMAP_SECURITY", security);
    Properties properties = new Properties();
    properties.put("mail.imap.ssl.enable", "" + security.equals("ssl"));
    properties.put("mail.imap.ssl.trust", "*");
    properties.put("mail.imap.ssl.checkserveridentity", "false");
    properties.put("mail.imap.timeout", "20000");
    store = unchecked(() -> Session.getInstance(properties).getStore("imap"));
    run(() -> store.connect("127.0.0.1", port, user, PASSWORD));
    List.of("Sent", "Drafts", "Archive", "Spam", "Trash").forEach(this::folder);
  }

  @Override
  public Map<String, String> environment() {
    return environment;
  }

  @Override
  public String folder(String name) {
    run(
        () -> {
          if (!store.getFolder(name).exists()) {
            store.getFolder(name).create(Folder.HOLDS_MESSAGES);
          }
        });
    return name;
  }

  @Override
  public Placed deliver(String folder, Instant arrived, byte[] raw) {
    Message[] one = {new RawMessage(raw, arrived)};
    return unchecked(
        () ->
            new Placed(
                folder, ((IMAPFolder) store.getFolder(folder)).appendUIDMessages(one)[0].uid));
  }

  @Override
  public String label(Placed message, String name) {
    folder(name);
    with(
        message,
        found -> found.getFolder().copyMessages(new Message[] {found}, store.getFolder(name)));
    return name;
  }

  @Override
  public void setFlag(Placed message, String flag, boolean on) {
    with(
        message,
        found -> found.setFlag(flag.equals("\\Seen") ? Flags.Flag.SEEN : Flags.Flag.FLAGGED, on));
  }

  @Override
  public boolean isSeen(Placed message) {
    boolean[] seen = new boolean[1];
    with(message, found -> seen[0] = found.isSet(Flags.Flag.SEEN));
    return seen[0];
  }

  @Override
  public void destroy(Placed message) {
    with(message, found -> found.setFlag(Flags.Flag.DELETED, true));
  }

  @Override
  public void renumber(String name) {
    run(
        () -> {
          long before = ((IMAPFolder) store.getFolder(name)).getUIDValidity();
          Folder aside = store.getFolder("Aside");
          store.getFolder(name).renameTo(aside);
          // GreenMail takes UIDVALIDITY from the clock's seconds.
          while (((IMAPFolder) store.getFolder(folder(name))).getUIDValidity() == before) {
            store.getFolder(name).delete(false);
            Thread.sleep(100);
          }
          aside.open(Folder.READ_WRITE);
          aside.copyMessages(aside.getMessages(), store.getFolder(name));
          aside.close(false);
          aside.delete(false);
        });
  }

  @Override
  public void close() {
    run(store::close);
  }

  private interface Step {
    void run() throws Exception;
  }

  private interface MessageStep {
    void run(Message message) throws MessagingException;
  }

  private void with(Placed message, MessageStep step) {
    run(
        () -> {
          try (IMAPFolder folder = (IMAPFolder) store.getFolder(message.folder())) {
            folder.open(Folder.READ_WRITE);
            step.run(folder.getMessageByUID(message.uid()));
            folder.expunge();
          }
        });
  }

  private static void run(Step step) {
    unchecked(
        () -> {
          step.run();
          return null;
        });
  }

  private static <T> T unchecked(Callable<T> work) {
    try {
      return work.call();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  /** Appends exact bytes, with an arrival time. */
  private static final class RawMessage extends MimeMessage {
    private final byte[] raw;
    private final Instant arrived;

    RawMessage(byte[] raw, Instant arrived) {
      super((Session) null);
      this.raw = raw;
      this.arrived = arrived;
    }

    @Override
    public Date getReceivedDate() {
      return Timestamp.from(arrived);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
      out.write(raw);
    }
  }
}
