package dev.protontool.mail.internal.network;

import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Properties;
import javax.net.ssl.HostnameVerifier;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSession;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** The TLS that an endpoint gets, on a socket of ours or through Angus Mail. */
final class Tls {
  private static final String PROTOCOLS = "TLSv1.3 TLSv1.2";

  /** Shared, so that later connections resume the first one's session. */
  private static @Nullable SSLContext unverified;

  private Tls() {}

  static SSLSocket over(Socket socket, Endpoint server) throws IOException {
    SSLSocket secured =
        (SSLSocket)
            context(server)
                .getSocketFactory()
                .createSocket(socket, server.host(), server.port(), true);
    SSLParameters parameters = secured.getSSLParameters();
    parameters.setProtocols(PROTOCOLS.split(" ", -1));
    if (server.verified()) {
      // Java's name for RFC 6125's check of a host name, which is the same for IMAP.
      parameters.setEndpointIdentificationAlgorithm("HTTPS");
    }
    secured.setSSLParameters(parameters);
    secured.startHandshake();
    requirePinned(server, secured.getSession());
    return secured;
  }

  /** Sets the same in the properties under {@code prefix}, such as {@code mail.smtp}. */
  static void configure(Properties properties, String prefix, Endpoint server) {
    properties.setProperty(prefix + ".ssl.protocols", PROTOCOLS);
    properties.setProperty(prefix + ".ssl.checkserveridentity", "" + server.verified());
    if (!server.verified()) {
      properties.setProperty(prefix + ".ssl.trust", "*");
      HostnameVerifier pinned =
          (host, session) -> {
            try {
              requirePinned(server, session);
              return true;
            } catch (SSLException e) {
              return false;
            }
          };
      properties.put(prefix + ".ssl.hostnameverifier", pinned);
    }
  }

  /** After the handshake, and not in a trust manager, which a resumed session does not ask. */
  private static void requirePinned(Endpoint server, SSLSession session) throws SSLException {
    if (server.isLoopback()) {
      try {
        server.pins().require(server.toString(), session.getPeerCertificates()[0].getEncoded());
      } catch (GeneralSecurityException e) {
        throw new SSLException(e);
      }
    }
  }

  private static synchronized SSLContext context(Endpoint server) throws SSLException {
    try {
      if (server.verified()) {
        return SSLContext.getDefault();
      }
      if (unverified == null) {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, new TrustManager[] {new AnyCertificate()}, null);
        unverified = context;
      }
      return unverified;
    } catch (GeneralSecurityException e) {
      throw new SSLException(e);
    }
  }

  /** For loopback, where the certificate is pinned instead, and for hosts that the owner named. */
  private static final class AnyCertificate implements X509TrustManager {
    @Override
    public void checkClientTrusted(X509Certificate[] chain, String kind) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String kind) {}

    @Override
    public X509Certificate[] getAcceptedIssuers() {
      return new X509Certificate[0];
    }
  }
}
