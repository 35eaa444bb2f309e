package dev.protontool.mail.internal.smtp;

import dev.protontool.mail.internal.credentials.Login;
import dev.protontool.mail.internal.network.ConnectAdvice;
import dev.protontool.mail.internal.network.Endpoint;
import dev.protontool.mail.internal.network.MailSocket;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Permit;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Properties;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.jspecify.annotations.Nullable;

/** Hands one message to the SMTP server, on a connection of its own, and never tries twice. */
public final class Smtp {
  private final Endpoint server;
  private final Login login;

  public Smtp(Endpoint server, Login login) {
    this.server = server;
    this.login = login;
  }

  /** Connects and logs in, and sends nothing. */
  public void check() {
    try (MailSocket line = new MailSocket(server)) {
      connect(line, "");
    }
  }

  public boolean isLocal() {
    return server.isLoopback();
  }

  public static String digestOf(String sender, List<String> recipients, byte[] message) {
    return sender + recipients + Fingerprints.of(message);
  }

  /**
   * Every failure but {@code outcome_unknown} means that nobody got the message.
   *
   * @param lastChance runs before the final dot, and may still stop the mail by throwing
   */
  public void send(
      Permit permit, String sender, List<String> recipients, byte[] message, Runnable lastChance) {
    permit.redeem(digestOf(sender, recipients, message));
    try (MailSocket line = new MailSocket(server)) {
      Submission transport = connect(line, sender);
      transport.lastChance = lastChance;
      try {
        InternetAddress[] envelope = new InternetAddress[recipients.size()];
        for (int i = 0; i < envelope.length; i++) {
          envelope[i] = new InternetAddress();
          envelope[i].setAddress(recipients.get(i));
        }
        transport.sendMessage(new ExactMessage(message), envelope);
      } catch (MessagingException e) {
        throw failure(transport, e);
      }
      transport.leave();
    }
  }

  private Submission connect(MailSocket line, String sender) {
    Properties properties = line.properties("mail.smtp");
    properties.setProperty("mail.smtp.ssl.enable", "" + server.implicitTls());
    properties.setProperty("mail.smtp.starttls.enable", "true");
    properties.setProperty("mail.smtp.starttls.required", "true");
    properties.setProperty("mail.smtp.auth.mechanisms", "PLAIN LOGIN");
    properties.setProperty("mail.smtp.quitwait", "false");
    properties.setProperty("mail.smtp.from", "<" + sender + ">");
    // The default is this machine's name, which would end up in a Received header.
    properties.setProperty("mail.smtp.localhost", "[127.0.0.1]");
    Submission transport = new Submission(Session.getInstance(properties));
    try {
      transport.connect(server.host(), server.port(), login.user(), login.password().reveal());
      line.greeted();
      return transport;
    } catch (AuthenticationFailedException e) {
      throw login.refusedBy(server, "Check the user name and the password for SMTP.");
    } catch (MessagingException | IOException e) {
      throw ConnectAdvice.about(server, e);
    }
  }

  private ToolException failure(Submission transport, MessagingException cause) {
    String refusal = transport.refusal;
    if (refusal != null) {
      String reason = refusal.strip().replaceAll("[^ -~]", " ");
      return new ToolException(
          ErrorCode.FAILED,
          server
              + " refused the mail, and nothing was sent: "
              + reason.substring(0, Math.min(300, reason.length())),
          cause);
    }
    return transport.committed
        ? new ToolException(
            ErrorCode.OUTCOME_UNKNOWN,
            "The connection failed after the mail was handed over, so it may have been sent.",
            cause)
        : new ToolException(
            ErrorCode.UNREACHABLE,
            "The connection to "
                + server
                + " failed before the mail was handed over, so nothing was sent. Try again.",
            cause);
  }

  /**
   * Tells a refusal from a silence, and notes the final dot, after which silence proves nothing.
   */
  private static final class Submission extends SMTPTransport {
    private Runnable lastChance = () -> {};
    private boolean committed;
    private @Nullable String refusal;

    Submission(Session session) {
      super(session, null);
    }

    @Override
    protected void finishData() throws IOException, MessagingException {
      lastChance.run();
      committed = true;
      super.finishData();
    }

    @Override
    protected int readServerResponse() throws MessagingException {
      int code = super.readServerResponse();
      if (code >= 400 && refusal == null) {
        refusal = getLastServerResponse();
      }
      return code;
    }

    void leave() {
      try {
        close();
      } catch (MessagingException e) {
        // The mail has been accepted.
      }
    }
  }

  /** Keeps Angus Mail from touching a byte, or adding a Message-ID with this machine's name. */
  private static final class ExactMessage extends MimeMessage {
    private final byte[] bytes;

    ExactMessage(byte[] bytes) {
      super((Session) null);
      this.bytes = bytes;
    }

    @Override
    public void writeTo(OutputStream out, String[] ignored) throws IOException {
      out.write(bytes);
    }
  }
}
