package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestAccount.Received;
import jakarta.mail.Flags;
import jakarta.mail.Folder;
import jakarta.mail.Message;
import jakarta.mail.Session;
import jakarta.mail.Store;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.search.SearchTerm;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.Callable;
import org.eclipse.angus.mail.imap.IMAPFolder;

/** An account on an ordinary server, changed through Angus Mail's own client. */
public final class ImapAccount implements TestAccount {
  static final String PASSWORD = "test-password";

  private static final Map<String, Flags.Flag> FLAGS =
      Map.of(
          "\\Answered",
          Flags.Flag.ANSWERED,
          "\\Draft",
          Flags.Flag.DRAFT,
          "\\Seen",
          Flags.Flag.SEEN,
          "\\Flagged",
          Flags.Flag.FLAGGED,
          "\\Deleted",
          Flags.Flag.DELETED);

  private final Map<String, String> environment;
  private final Store store;
  private final RecordingSmtp smtp;

  ImapAccount(String user, int port, String security) {
    smtp = new RecordingSmtp(user, PASSWORD);
    environment =
        Map.of(
            "PROTON_SMTP_PORT",
            "" + smtp.port(),
            "PROTON_SMTP_SECURITY",
            "ssl",
            "PROTON_USER",
            user,
            "PROTON_BRIDGE_PASSWORD",
            PASSWORD,
            "PROTON_IMAP_HOST",
            "127.0.0.1",
            "PROTON_IMAP_PORT",
            "" + port,
            "PROTON_IMAP_SECURITY",
            security);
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
    with(message, found -> found.setFlag(FLAGS.get(flag), on));
  }

  @Override
  public boolean hasFlag(Placed message, String flag) {
    boolean[] set = new boolean[1];
    with(
        message,
        found ->
            set[0] =
                FLAGS.containsKey(flag)
                    ? found.isSet(FLAGS.get(flag))
                    : found.getFlags().contains(flag));
    return set[0];
  }

  @Override
  public String label(String name) {
    return folder(name);
  }

  @Override
  public boolean hasTrueLabels() {
    return false;
  }

  @Override
  public List<String> holding(String subject) {
    List<String> names = new ArrayList<>();
    run(
        () -> {
          for (Folder folder : store.getDefaultFolder().list("*")) {
            if ((folder.getType() & Folder.HOLDS_MESSAGES) != 0 && folder.getMessageCount() > 0) {
              folder.open(Folder.READ_ONLY);
              for (Message message : folder.getMessages()) {
                if (subject.equals(message.getSubject())) {
                  names.add(folder.getFullName());
                }
              }
              folder.close(false);
            }
          }
        });
    return names.stream().sorted().toList();
  }

  @Override
  public String raw(Placed message) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    with(message, found -> found.writeTo(bytes));
    return bytes.toString(UTF_8);
  }

  /** How many messages the server's own SEARCH finds. */
  public int searchInbox(SearchTerm term) {
    return unchecked(
        () -> {
          try (Folder inbox = store.getFolder("INBOX")) {
            inbox.open(Folder.READ_ONLY);
            return inbox.search(term).length;
          }
        });
  }

  public void deleteFolder(String name) {
    run(() -> store.getFolder(name).delete(false));
  }

  /** From now on the server files sent mail itself, as Gmail does. */
  public void fileSentMail() {
    smtp.afterAccepting = raw -> deliver("Sent", Instant.now(), raw.getBytes(UTF_8));
  }

  @Override
  public List<Received> received() {
    return smtp.received();
  }

  @Override
  public void destroy(Placed message) {
    with(
        message,
        found -> {
          found.setFlag(Flags.Flag.DELETED, true);
          found.getFolder().expunge();
        });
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
    smtp.close();
  }

  private interface Step {
    void run() throws Exception;
  }

  private interface MessageStep {
    void run(Message message) throws Exception;
  }

  private void with(Placed message, MessageStep step) {
    run(
        () -> {
          IMAPFolder folder = (IMAPFolder) store.getFolder(message.folder());
          folder.open(Folder.READ_WRITE);
          step.run(folder.getMessageByUID(message.uid()));
          folder.close(false);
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
