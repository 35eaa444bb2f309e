package dev.protontool.sandbox.internal.net;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** Listens on a free port of 127.0.0.1, with a thread per client. */
public final class Listener {
  public static final String HOST = "127.0.0.1";

  /** Talks to one client. The connection closes when it returns. */
  public interface Protocol {
    void serve(Connection connection) throws IOException;
  }

  private record Accepting(ServerSocket socket, Thread thread) {}

  private volatile SSLSocketFactory tls = Tls.SOCKETS;
  private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
  private final Protocol protocol;
  private @Nullable Accepting accepting;
  private int port;
  private boolean closed;

  public Listener(Protocol protocol) {
    this.protocol = protocol;
  }

  public synchronized int port() {
    return port;
  }

  /** Listens, on the same port as before if there was one. */
  public synchronized void listen() {
    if (accepting != null || closed) {
      return;
    }
    try {
      ServerSocket socket = new ServerSocket();
      socket.bind(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port));
      port = socket.getLocalPort();
      accepting = new Accepting(socket, spawn(() -> accept(socket)));
    } catch (IOException e) {
      throw new UncheckedIOException("The sandbox cannot listen on " + HOST + ":" + port, e);
    }
  }

  /** On return the port is free and no client is left. */
  public synchronized void stop() {
    Accepting stopping = accepting;
    accepting = null;
    if (stopping != null) {
      shut(stopping.socket());
      try {
        stopping.thread().join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    dropClients();
  }

  public synchronized void close() {
    closed = true;
    stop();
  }

  /** Gives these listeners one new certificate. */
  public static void replaceCertificate(List<Listener> listeners) {
    SSLSocketFactory fresh = Tls.sockets();
    listeners.forEach(listener -> listener.tls = fresh);
  }

  public void dropClients() {
    clients.forEach(Listener::shut);
  }

  private void accept(ServerSocket socket) {
    try {
      while (true) {
        Socket client = socket.accept();
        clients.add(client);
        spawn(() -> serve(client));
      }
    } catch (IOException e) {
      ended(e);
    }
  }

  private void serve(Socket client) {
    try (client) {
      Connection connection = new Connection(client, tls);
      protocol.serve(connection);
      connection.flush();
    } catch (IOException e) {
      ended(e);
    } finally {
      clients.remove(client);
    }
  }

  private static Thread spawn(Runnable task) {
    Thread thread = new Thread(task, "sandbox-bridge");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void shut(Closeable socket) {
    try {
      socket.close();
    } catch (IOException e) {
      ended(e);
    }
  }

  /** Sockets end all the time here, mostly on purpose. */
  private static void ended(IOException cause) {
    Logger.getLogger(Listener.class.getName()).log(Level.FINE, "A socket ended", cause);
  }
}
