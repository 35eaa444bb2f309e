package dev.protontool.mail.internal.network;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.EOFException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.util.MailConnectException;

/**
 * The likely cause of a failure to connect, and what mends it. The texts are templates of the
 * server, its settings' prefix and its host.
 */
public enum ConnectAdvice {
  UNKNOWN_HOST(
      "The host %3$s was not found. Check %2$s_HOST and the network.",
      "The host %3$s was not found. Check its spelling and your network."),
  NOT_LISTENING(
      "Nothing is listening on %1$s. Start Proton Mail Bridge, which also closes its ports while it is offline. If it is running, set %2$s_PORT to the port under its Mailbox details.",
      "Nothing is listening on %1$s. Either this is not the port under Bridge's Mailbox details, or Bridge is not running or is offline."),
  OUT_OF_REACH(
      "%1$s cannot be reached. Check %2$s_HOST, %2$s_PORT and the network.",
      "%1$s cannot be reached. Check the host, the port and your network."),
  UNTRUSTED(
      "The certificate of %1$s is not trusted or is not for that host, so the password was not sent. Check %2$s_HOST. If the server is your own, add its certificate to Java's trust store, or name %3$s in PROTON_TLS_INSECURE_HOSTS.",
      "The certificate of %1$s is not trusted or is not for that host, so the password was not sent. Check the host. If the server is your own, add its certificate to Java's trust store, or name %3$s in PROTON_TLS_INSECURE_HOSTS in settings.json."),
  NO_TLS_AT_ONCE(
      "%1$s did not start TLS at once. Set %2$s_SECURITY to starttls, or correct %2$s_PORT.",
      "The security setting does not match the port: %1$s does not use SSL. Choose STARTTLS, or correct the port."),
  SILENT(
      "%1$s accepted the connection and then said nothing. If it is set to SSL, set %2$s_SECURITY to ssl; otherwise check %2$s_PORT.",
      "%1$s accepted the connection and said nothing. It hangs, or the security setting does not match the port: restart it, or choose SSL."),
  UNEXPECTED(
      "%1$s did not answer as the expected mail server with TLS, so the password was not sent. Check that %2$s_PORT and %2$s_SECURITY match the server (in Bridge, its Mailbox details).",
      "%1$s is not this kind of mail server, or offers no encryption, so the password was not sent. Check the port, and that the two ports are not swapped.");

  private final String bySetting;
  private final String inPlainWords;

  ConnectAdvice(String bySetting, String inPlainWords) {
    this.bySetting = bySetting;
    this.inPlainWords = inPlainWords;
  }

  public static ToolException about(Endpoint server, Exception failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      // Angus Mail wraps the refusal of a certificate.
      if (cause instanceof ToolException explained) {
        return explained;
      }
    }
    return new ToolException(
        ErrorCode.UNREACHABLE, filled(of(server, failure).bySetting, server), failure);
  }

  /** For someone who is filling in a form, and knows no setting by its name. */
  public static String inPlainWords(Endpoint server, Throwable failure) {
    return filled(of(server, failure).inPlainWords, server);
  }

  public static boolean isSilence(Exception failure) {
    return causedBy(failure, SocketTimeoutException.class);
  }

  public static boolean isClosedPort(Endpoint server, Throwable failure) {
    return of(server, failure) == NOT_LISTENING;
  }

  /** Whether the server accepted the connection and then ended it. */
  public static boolean isHangUp(Exception failure) {
    return !causedBy(failure, MailSocket.NotConnected.class)
        && (causedBy(failure, EOFException.class) || causedBy(failure, SocketException.class));
  }

  private static String filled(String template, Endpoint server) {
    return template.formatted(server, server.settingPrefix(), server.host());
  }

  private static ConnectAdvice of(Endpoint server, Throwable failure) {
    if (causedBy(failure, UnknownHostException.class)) {
      return UNKNOWN_HOST;
    }
    // IMAP throws the first, and SMTP the second.
    if (causedBy(failure, MailSocket.NotConnected.class)
        || causedBy(failure, MailConnectException.class)) {
      return server.isLoopback() ? NOT_LISTENING : OUT_OF_REACH;
    }
    if (causedBy(failure, CertificateException.class)) {
      return UNTRUSTED;
    }
    if (server.implicitTls() && causedBy(failure, SSLException.class)) {
      return NO_TLS_AT_ONCE;
    }
    if (!server.implicitTls() && causedBy(failure, SocketTimeoutException.class)) {
      return SILENT;
    }
    return UNEXPECTED;
  }

  private static boolean causedBy(Throwable failure, Class<? extends Throwable> kind) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(kind::isInstance);
  }
}
