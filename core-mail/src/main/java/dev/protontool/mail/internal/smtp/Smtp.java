package dev.protontool.mail.internal.smtp;

import dev.protontool.mail.internal.arguments.Fitting;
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
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.jspecify.annotations.Nullable;

/** Hands one message to the SMTP server, on a connection of its own, and never tries twice. */
public final class Smtp {
  /** Bridge answers the final dot, and the next login, only once Proton has sent. */
  private static final int TIMEOUTS_WHILE_SENDING = 10;

  /** Bridge lost its own connection to Proton, perhaps after Proton had sent. */
  private static final Pattern IN_DOUBT =
      Pattern.compile(
          "(?i)timeout|timed out|deadline exceeded|\\bEOF\\b|connection reset|Status=50[24]");

  private static final Pattern NOT_THE_ACCOUNTS =
      Pattern.compile("(?i)invalid return path|cannot send from address");

  private final Endpoint server;
  private final Login login;

  public Smtp(Endpoint server, Login login) {
    this.server = server;
    this.login = login;
  }

  /** Connects and logs in, and sends nothing. */
  public void check() {
    try (MailSocket line = new MailSocket(server)) {
      if (!connect(line, "", server.timeout()).loginTried) {
        throw new ToolException(
            ErrorCode.LOGIN_FAILED,
            server
                + " offers no login, so it is probably not the port for sending mail. Try 587 or 465, or the SMTP port that Bridge shows.");
      }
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
      Submission transport =
          connect(line, sender, server.timeout().multipliedBy(TIMEOUTS_WHILE_SENDING));
      transport.lastChance = lastChance;
      try {
        InternetAddress[] envelope = new InternetAddress[recipients.size()];
        for (int i = 0; i < envelope.length; i++) {
          envelope[i] = new InternetAddress();
          envelope[i].setAddress(recipients.get(i));
        }
        transport.sendMessage(new ExactMessage(message), envelope);
      } catch (MessagingException e) {
        throw failure(transport, sender, e);
      }
      transport.leave();
    }
  }

  private Submission connect(MailSocket line, String sender, Duration patience) {
    Properties properties = line.properties("mail.smtp");
    properties.setProperty("mail.smtp.ssl.enable", "" + server.implicitTls());
    properties.setProperty("mail.smtp.starttls.enable", "true");
    properties.setProperty("mail.smtp.starttls.required", "true");
    properties.setProperty("mail.smtp.auth.mechanisms", "PLAIN LOGIN");
    properties.setProperty("mail.smtp.quitwait", "false");
    properties.setProperty("mail.smtp.from", "<" + sender + ">");
    // The default is this machine's name, which would end up in a Received header.
    properties.setProperty("mail.smtp.localhost", "[127.0.0.1]");
    Submission transport = new Submission(Session.getInstance(properties), line, patience);
    try {
      transport.connect(server.host(), server.port(), login.user(), login.password().reveal());
      line.greeted();
      return transport;
    } catch (AuthenticationFailedException e) {
      throw loginFailure(transport, e);
    } catch (MessagingException | IOException e) {
      boolean busy = transport.refusal != null && transport.refusal.startsWith("4");
      throw busy || (transport.greeted && ConnectAdvice.isSilence(e))
          ? loginFailure(transport, e)
          : ConnectAdvice.about(server, e);
    }
  }

  /** Angus Mail calls all of these a failed login. Bridge refuses a password with 454, too. */
  private ToolException loginFailure(Submission transport, Exception cause) {
    String refusal = transport.refusal;
    if (!transport.loginTried && cause instanceof AuthenticationFailedException) {
      return new ToolException(
          ErrorCode.LOGIN_FAILED,
          server + " takes no password: it offers neither PLAIN nor LOGIN.");
    }
    if (refusal == null) {
      return new ToolException(
          ErrorCode.TIMEOUT,
          server
              + " stopped answering before the login was done, and nothing was sent. It may be busy sending other mail: try again.",
          cause);
    }
    return refusal.startsWith("4") && !refusal.contains("invalid username or password")
        ? new ToolException(
            ErrorCode.UNREACHABLE,
            server
                + " cannot take a login just now, which says nothing about the password. Try again later.")
        : login.refusedBy(server, "Check the user name and the password for SMTP.");
  }

  private ToolException failure(Submission transport, String sender, MessagingException cause) {
    String refusal = transport.refusal;
    if (refusal != null && NOT_THE_ACCOUNTS.matcher(refusal).find()) {
      return new ToolException(
          ErrorCode.SENDER_NOT_ALLOWED,
          "The account cannot send from %s, so nothing was sent. Use an address that is enabled in Proton's settings, and correct PROTON_ALLOWED_SENDERS or PROTON_ALIAS_FROM if it names this one."
              .formatted(sender),
          cause);
    }
    if (refusal != null) {
      String reason = Fitting.start(300, refusal.strip().replaceAll("[^ -~]", " "));
      return transport.committed && refusal.startsWith("554") && IN_DOUBT.matcher(refusal).find()
          ? new ToolException(
              ErrorCode.OUTCOME_UNKNOWN,
              server + " gave up waiting (" + reason + "), so the mail may have been sent.",
              cause)
          : new ToolException(
              ErrorCode.FAILED,
              server + " refused the mail, and nothing was sent: " + reason,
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

    private boolean greeted;
    private boolean loginTried;
    private final MailSocket line;
    private final Duration patience;

    Submission(Session session, MailSocket line, Duration patience) {
      super(session, null);
      this.line = line;
      this.patience = patience;
    }

    @Override
    public synchronized int simpleCommand(String command) throws MessagingException {
      if (command.startsWith("AUTH ")) {
        loginTried = true;
        try {
          line.waitAtMost(patience);
        } catch (IOException e) {
          throw new MessagingException("the connection has ended", e);
        }
      }
      return super.simpleCommand(command);
    }

    @Override
    protected void finishData() throws IOException, MessagingException {
      lastChance.run();
      committed = true;
      line.waitAtMost(patience);
      super.finishData();
    }

    @Override
    protected int readServerResponse() throws MessagingException {
      int code = super.readServerResponse();
      greeted |= code == 220;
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
