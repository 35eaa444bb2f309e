package dev.protontool.mail.internal.network;

import dev.protontool.mail.internal.settings.Endpoint;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.Objects;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.util.SocketConnectException;

/** Turns a failure to connect into its likely cause and the setting that mends it. */
public final class ConnectAdvice {
  private ConnectAdvice() {}

  public static ToolException about(Endpoint server, Exception failure) {
    return new ToolException(
        ErrorCode.UNREACHABLE,
        advice(server, failure).formatted(server, server.settingPrefix(), server.host()),
        failure);
  }

  /** A template of the server, its settings' prefix and its host. */
  private static String advice(Endpoint server, Exception failure) {
    if (causedBy(failure, UnknownHostException.class)) {
      return "The host %3$s was not found. Check %2$s_HOST and the network.";
    }
    if (causedBy(failure, SocketConnectException.class)) {
      return server.isLoopback()
          ? "Nothing is listening on %1$s. Start Proton Mail Bridge, which also closes its ports while it is offline. If it is running, set %2$s_PORT to the port under its Mailbox details."
          : "%1$s cannot be reached. Check %2$s_HOST, %2$s_PORT and the network.";
    }
    if (causedBy(failure, CertificateException.class)) {
      return "The certificate of %1$s is not trusted or is not for that host, so the password was not sent. Check %2$s_HOST. If the server is your own, add its certificate to Java's trust store, or name %3$s in PROTON_TLS_INSECURE_HOSTS.";
    }
    if (server.implicitTls() && causedBy(failure, SSLException.class)) {
      return "%1$s did not start TLS at once. Set %2$s_SECURITY to starttls, or correct %2$s_PORT.";
    }
    if (!server.implicitTls() && causedBy(failure, SocketTimeoutException.class)) {
      return "%1$s accepted the connection and then said nothing. If it is set to SSL, set %2$s_SECURITY to ssl; otherwise check %2$s_PORT.";
    }
    return "%1$s did not answer as the expected mail server with TLS, so the password was not sent. Check that %2$s_PORT and %2$s_SECURITY match the server (in Bridge, its Mailbox details).";
  }

  private static boolean causedBy(Throwable failure, Class<? extends Throwable> kind) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .anyMatch(kind::isInstance);
  }
}
