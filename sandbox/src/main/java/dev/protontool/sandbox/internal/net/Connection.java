package dev.protontool.sandbox.internal.net;

import dev.protontool.sandbox.internal.mime.Octets;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/** Lines of octets to and from one client. Output is flushed before every wait for input. */
public final class Connection {
  private static final int BUFFER_BYTES = 1 << 16;

  private final SSLSocketFactory tls;
  private Socket socket;
  private InputStream in;
  private OutputStream out;

  Connection(Socket socket, SSLSocketFactory tls) throws IOException {
    socket.setTcpNoDelay(true);
    this.tls = tls;
    use(socket);
  }

  public boolean isSecure() {
    return socket instanceof SSLSocket;
  }

  public void startTls() throws IOException {
    flush();
    SSLSocket secure = (SSLSocket) tls.createSocket(socket, null, true);
    secure.startHandshake();
    use(secure);
  }

  /** A line without its end. One longer than the limit ends the connection. */
  public String readLine(int limit) throws IOException {
    flush();
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0 || line.length() > limit) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    boolean hasReturn = !line.isEmpty() && line.charAt(line.length() - 1) == '\r';
    return line.substring(0, line.length() - (hasReturn ? 1 : 0));
  }

  public String read(int count) throws IOException {
    flush();
    return Octets.of(in.readNBytes(count));
  }

  /** Whether the client sent something, or hung up, within the time. */
  public boolean awaitInput(int millis) throws IOException {
    flush();
    socket.setSoTimeout(millis);
    try {
      in.mark(1);
      in.read();
      in.reset();
      return true;
    } catch (SocketTimeoutException quiet) {
      return false;
    } finally {
      socket.setSoTimeout(0);
    }
  }

  /** Ignores the client until either side closes. */
  public void stall() throws IOException {
    in.transferTo(OutputStream.nullOutputStream());
  }

  /** Discards all that is sent from now on. */
  public void mute() throws IOException {
    flush();
    out = OutputStream.nullOutputStream();
  }

  public void send(String line) throws IOException {
    out.write(Octets.bytes(line));
    out.write('\r');
    out.write('\n');
  }

  void flush() throws IOException {
    out.flush();
  }

  private void use(Socket next) throws IOException {
    socket = next;
    in = new BufferedInputStream(next.getInputStream());
    out = new BufferedOutputStream(next.getOutputStream(), BUFFER_BYTES);
  }
}
