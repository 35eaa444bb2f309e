package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.Map;
import java.util.function.Consumer;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** Passes IMAP commands with no literals on to a server, each once the one before was answered. */
public final class Relay implements AutoCloseable {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

  private final ServerSocket listener;

  Relay(Path keyStore, char[] password, int serverPort, Consumer<String> beforeEachCommand)
      throws IOException, GeneralSecurityException {
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(KeyStore.getInstance(keyStore.toFile(), password), password);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    listener = tls.getServerSocketFactory().createServerSocket(0, 10, LOOPBACK);
    untilClosed(
        () -> {
          while (true) {
            Socket client = listener.accept();
            untilClosed(() -> serve(client, serverPort, beforeEachCommand));
          }
        });
  }

  public Map<String, String> settings() {
    return Map.of("PROTON_IMAP_PORT", "" + listener.getLocalPort(), "PROTON_IMAP_SECURITY", "ssl");
  }

  @Override
  public void close() throws IOException {
    listener.close();
  }

  private static void serve(Socket client, int serverPort, Consumer<String> beforeEachCommand)
      throws IOException {
    try (client;
        Socket server = new Socket(LOOPBACK, serverPort)) {
      client.setTcpNoDelay(true);
      InputStream commands = new BufferedInputStream(client.getInputStream());
      InputStream replies = new BufferedInputStream(server.getInputStream());
      client.getOutputStream().write(line(replies).getBytes(ISO_8859_1));
      while (true) {
        String command = line(commands);
        beforeEachCommand.accept(command);
        server.getOutputStream().write(command.getBytes(ISO_8859_1));
        String reply;
        do {
          reply = line(replies);
          client.getOutputStream().write(reply.getBytes(ISO_8859_1));
        } while (!reply.startsWith(command.substring(0, command.indexOf(' ') + 1)));
      }
    }
  }

  private static String line(InputStream in) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = 0; next != '\n'; line.write(next)) {
      next = in.read();
      if (next < 0) {
        throw new EOFException();
      }
    }
    return line.toString(ISO_8859_1);
  }

  private interface Work {
    void run() throws IOException;
  }

  private static void untilClosed(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException closed) {
                // One side has hung up.
              }
            });
    thread.setDaemon(true);
    thread.start();
  }
}
