package dev.protontool.mail.internal.network;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;
import java.util.Properties;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.net.SocketFactory;

/** The one socket under a connection. IMAP drives it directly, and SMTP through Angus Mail. */
public final class MailSocket implements AutoCloseable {
  /** A wrong port or TLS mode shows as silence, and should not take the whole timeout to find. */
  private static final long GREETING_MILLIS = 10_000;

  /** Ends a write to a server that has stopped reading, as no socket option can. */
  private static final ScheduledExecutorService WRITE_WATCH = writeWatch();

  /** No write of this much waits on an idle connection, and a slow link gets time for each. */
  private static final int BYTES_PER_WRITE = 8192;

  /** Nothing answered, as against something that answered wrongly. */
  static final class NotConnected extends IOException {
    NotConnected(IOException cause) {
      super(cause);
    }
  }

  private final Endpoint endpoint;
  private final Socket socket = new Socket(Proxy.NO_PROXY);

  /** The socket itself, and later the TLS on top of it. */
  private Socket top = socket;

  public MailSocket(Endpoint endpoint) {
    this.endpoint = endpoint;
  }

  /** Connects, with TLS if the endpoint starts with it. */
  public void connect() throws IOException {
    try {
      socket.connect(new InetSocketAddress(endpoint.host(), endpoint.port()), greetingMillis());
    } catch (IOException e) {
      throw new NotConnected(e);
    }
    socket.setTcpNoDelay(true);
    socket.setSoTimeout(greetingMillis());
    if (endpoint.implicitTls()) {
      secure();
    }
  }

  public void secure() throws IOException {
    top = Tls.over(socket, endpoint);
  }

  public InputStream input() throws IOException {
    return top.getInputStream();
  }

  public void send(byte[] bytes) throws IOException {
    if (bytes.length <= BYTES_PER_WRITE) {
      top.getOutputStream().write(bytes);
      return;
    }
    for (int sent = 0; sent < bytes.length; sent += BYTES_PER_WRITE) {
      Future<?> watch =
          WRITE_WATCH.schedule(this::close, endpoint.timeout().toMillis(), TimeUnit.MILLISECONDS);
      try {
        top.getOutputStream().write(bytes, sent, Math.min(BYTES_PER_WRITE, bytes.length - sent));
      } finally {
        watch.cancel(false);
      }
    }
  }

  /** Properties under {@code prefix}, such as {@code mail.smtp}. */
  public Properties properties(String prefix) {
    String patience = Integer.toString(greetingMillis());
    Properties properties = new Properties();
    properties.put(prefix + ".socketFactory", new ThisSocket());
    properties.setProperty(prefix + ".socketFactory.fallback", "false");
    properties.setProperty(prefix + ".connectiontimeout", patience);
    properties.setProperty(prefix + ".timeout", patience);
    properties.setProperty(prefix + ".writetimeout", "" + endpoint.timeout().toMillis());
    properties.put(prefix + ".executor.writetimeout", WRITE_WATCH);
    Tls.configure(properties, prefix, endpoint);
    return properties;
  }

  /** The server has answered, so from now on it gets the full timeout. */
  public void greeted() throws IOException {
    waitAtMost(endpoint.timeout());
  }

  public void waitAtMost(Duration silence) throws IOException {
    socket.setSoTimeout((int) silence.toMillis());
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

  private int greetingMillis() {
    return (int) Math.min(GREETING_MILLIS, endpoint.timeout().toMillis());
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
