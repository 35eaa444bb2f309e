package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/** A logged-in socket that parses nothing, so that the references cost what the server costs. */
final class BareImap implements Closeable {
  private static final int TAIL = 1000;

  /** Occurs in no message, so a reply's end can be found without following its literals. */
  private static final String TAG = "t" + UUID.randomUUID().toString().substring(0, 8);

  private static final Pattern END = Pattern.compile("^\\+ .*\r\n$|" + TAG + " .*\r\n$");

  private final byte[] buffer = new byte[1 << 16];
  private Socket socket;

  BareImap(Map<String, String> settings) throws IOException {
    int port = Integer.parseInt(requireNonNull(settings.get("PROTON_IMAP_PORT")));
    socket = new Socket(InetAddress.getLoopbackAddress(), port);
    socket.setTcpNoDelay(true);
    run("STARTTLS");
    try {
      SSLContext tls = SSLContext.getInstance("TLS");
      tls.init(null, new TrustManager[] {new AnyCertificate()}, null);
      socket = tls.getSocketFactory().createSocket(socket, "127.0.0.1", port, true);
    } catch (GeneralSecurityException e) {
      throw new IOException(e);
    }
    run("LOGIN " + settings.get("PROTON_USER") + " " + settings.get("PROTON_BRIDGE_PASSWORD"));
  }

  /** The whole reply, a byte to a char. */
  String run(String command) throws IOException {
    return exchange(TAG + " " + command, true);
  }

  /** Runs a command whose last argument is any text. */
  String run(String command, String text) throws IOException {
    run(command + " {" + text.getBytes(UTF_8).length + "}");
    return exchange(text, true);
  }

  void discard(String command) throws IOException {
    exchange(TAG + " " + command, false);
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private String exchange(String line, boolean keep) throws IOException {
    socket.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
    StringBuilder reply = new StringBuilder();
    String tail = "";
    while (!tail.endsWith("\n") || !END.matcher(tail).find()) {
      int count = socket.getInputStream().read(buffer);
      if (count < 0) {
        throw new EOFException(tail);
      }
      int skipped = keep ? 0 : Math.max(0, count - TAIL);
      reply.append(new String(buffer, skipped, count - skipped, ISO_8859_1));
      tail = reply.substring(Math.max(0, reply.length() - TAIL));
    }
    if (tail.contains(TAG) && !tail.contains(TAG + " OK")) {
      throw new IOException("The server refused a command: " + tail);
    }
    return reply.toString();
  }

  /** The server is the benchmark's own, and loading a trust store would slow the references. */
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
