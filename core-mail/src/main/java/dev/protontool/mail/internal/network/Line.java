package dev.protontool.mail.internal.network;

import dev.protontool.mail.internal.settings.Endpoint;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.Socket;
import java.util.Properties;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import javax.net.SocketFactory;

/** The one socket under a connection, and the Angus Mail properties that put TLS on it. */
public final class Line implements AutoCloseable {
  /** A wrong port or TLS mode shows as silence, and should not take the whole timeout to find. */
  private static final long GREETING_MILLIS = 10_000;

  /** Ends a write to a server that has stopped reading, as no socket option can. */
  private static final ScheduledExecutorService WRITE_WATCH = writeWatch();

  private final Endpoint endpoint;
  private final Socket socket = new Socket(Proxy.NO_PROXY);

  public Line(Endpoint endpoint) {
    this.endpoint = endpoint;
  }

  /** Properties under {@code prefix}, such as {@code mail.imap}. */
  public Properties properties(String prefix) {
    String patience = Long.toString(Math.min(GREETING_MILLIS, endpoint.timeout().toMillis()));
    Properties properties = new Properties();
    properties.put(prefix + ".socketFactory", new ThisSocket());
    properties.setProperty(prefix + ".socketFactory.fallback", "false");
    properties.setProperty(prefix + ".connectiontimeout", patience);
    properties.setProperty(prefix + ".timeout", patience);
    properties.setProperty(prefix + ".writetimeout", "" + endpoint.timeout().toMillis());
    properties.put(prefix + ".executor.writetimeout", WRITE_WATCH);
    properties.setProperty(prefix + ".ssl.protocols", "TLSv1.3 TLSv1.2");
    properties.setProperty(prefix + ".ssl.checkserveridentity", "" + endpoint.verified());
    if (!endpoint.verified()) {
      properties.setProperty(prefix + ".ssl.trust", "*");
    }
    return properties;
  }

  /** The server has answered, so from now on it gets the full timeout. */
  public void greeted() throws IOException {
    socket.setSoTimeout((int) endpoint.timeout().toMillis());
  }

  /** Closes below TLS, which neither waits for the server nor for a thread that is reading. */
  @Override
  public void close() {
    try {
      socket.close();
    } catch (IOException e) {
      // Nothing more can be done with a socket that will not close.
    }
  }

  private static ScheduledExecutorService writeWatch() {
    ScheduledThreadPoolExecutor watch =
        new ScheduledThreadPoolExecutor(
            1,
            work -> {
              Thread thread = new Thread(work, "mail-write-timeout");
              thread.setDaemon(true);
              return thread;
            });
    watch.setRemoveOnCancelPolicy(true);
    return watch;
  }

  /** Angus Mail asks only for an unconnected socket. */
  private final class ThisSocket extends SocketFactory {
    @Override
    public Socket createSocket() throws IOException {
      socket.setTcpNoDelay(true);
      return socket;
    }

    @Override
    public Socket createSocket(String host, int port) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress local, int localPort) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) {
      throw new UnsupportedOperationException();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress local, int localPort) {
      throw new UnsupportedOperationException();
    }
  }
}
