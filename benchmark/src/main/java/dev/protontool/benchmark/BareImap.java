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
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.eclipse.angus.mail.util.MailSSLSocketFactory;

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
      MailSSLSocketFactory tls = new MailSSLSocketFactory();
      tls.setTrustAllHosts(true);
      socket = tls.createSocket(socket, "127.0.0.1", port, true);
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
}
