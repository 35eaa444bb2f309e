package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.SandboxBridge;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Map;

/** Another mail program, which files mail with COPY. Bridge then shows it in two folders. */
public final class NaiveClient {
  private NaiveClient() {}

  public static void copy(SandboxBridge bridge, String source, long uid, String target) {
    Map<String, String> account = bridge.environment();
    String commands =
        "a LOGIN %s \"%s\"\r\nb SELECT \"%s\"\r\nc UID COPY %s \"%s\"\r\nd LOGOUT\r\n"
            .formatted(
                account.get("PROTON_USER"),
                account.get("PROTON_BRIDGE_PASSWORD"),
                source,
                uid,
                target);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), bridge.imapPort())) {
      socket.getOutputStream().write(commands.getBytes(UTF_8));
      String replies = new String(socket.getInputStream().readAllBytes(), UTF_8);
      if (!replies.contains("c OK")) {
        throw new IOException(replies);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
