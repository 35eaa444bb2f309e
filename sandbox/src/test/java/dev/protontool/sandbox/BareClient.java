package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;

/** An IMAP or SMTP client that understands nothing but where an answer ends. */
final class BareClient implements AutoCloseable {
  private static final Pattern LITERAL = Pattern.compile("\\{(\\d+)}\r\n$");

  final String greeting;
  private Socket socket;
  private InputStream in;

  BareClient(SandboxBridge bridge) throws IOException {
    this(bridge, bridge.imapPort());
  }

  BareClient(SandboxBridge bridge, int port) throws IOException {
    socket = new Socket(bridge.environment().get("PROTON_IMAP_HOST"), port);
    socket.setSoTimeout(60_000);
    socket.setTcpNoDelay(true);
    in = new BufferedInputStream(socket.getInputStream());
    greeting = line();
  }

  static BareClient loggedIn(SandboxBridge bridge) throws IOException {
    BareClient client = new BareClient(bridge);
    client.ask("LOGIN me@proton.example " + password(bridge));
    return client;
  }

  static String password(SandboxBridge bridge) {
    return bridge.environment().get("PROTON_BRIDGE_PASSWORD");
  }

  /** The whole answer, up to the tagged line "a ..." or a request to continue. */
  String ask(String command) throws IOException {
    return tell("a " + command);
  }

  String tell(String text) throws IOException {
    write(text);
    StringBuilder answer = new StringBuilder();
    String line;
    do {
      line = line();
      answer.append(line);
    } while (line.startsWith("* ") || line.startsWith("250-"));
    return answer.toString();
  }

  String append(String arguments, String message) throws IOException {
    ask("APPEND " + arguments + " {" + message.getBytes(UTF_8).length + "}");
    return tell(message);
  }

  /** The first literal in the answer to a FETCH of message 1. */
  String section(String item) throws IOException {
    String answer = ask("FETCH 1 " + item);
    return answer.substring(answer.indexOf("}\r\n") + 3, answer.lastIndexOf(")\r\na OK"));
  }

  void write(String text) throws IOException {
    socket.getOutputStream().write((text + "\r\n").getBytes(UTF_8));
  }

  void giveUpAfter(int millis) throws IOException {
    socket.setSoTimeout(millis);
  }

  String line() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    int next;
    do {
      next = in.read();
      if (next < 0) {
        throw new EOFException();
      }
      bytes.write(next);
    } while (next != '\n');
    String line = bytes.toString(UTF_8);
    Matcher literal = LITERAL.matcher(line);
    return literal.find()
        ? line + new String(in.readNBytes(Integer.parseInt(literal.group(1))), UTF_8) + line()
        : line;
  }

  X509Certificate startTls() throws IOException, GeneralSecurityException {
    tell(greeting.startsWith("220") ? "STARTTLS" : "a STARTTLS");
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, new TrustManager[] {new TrustAnyone()}, null);
    SSLSocket secure =
        (SSLSocket)
            context.getSocketFactory().createSocket(socket, "sandbox", socket.getPort(), true);
    secure.startHandshake();
    socket = secure;
    in = new BufferedInputStream(secure.getInputStream());
    return (X509Certificate) secure.getSession().getPeerCertificates()[0];
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private static final class TrustAnyone implements X509TrustManager {
    @Override
    public void checkClientTrusted(X509Certificate[] chain, String type) {}

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String type) {}

    @Override
    public X509Certificate[] getAcceptedIssuers() {
      return new X509Certificate[0];
    }
  }
}
