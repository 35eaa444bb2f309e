package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.SandboxBridge;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Another mail program, which files mail with COPY. Bridge then shows it in two folders. */
public final class NaiveClient {
  private NaiveClient() {}

  public static void copy(SandboxBridge bridge, String source, long uid, String target) {
    transfer(bridge, "COPY", source, List.of(uid), target);
  }

  /** Takes COPY or MOVE, for many messages in one command. */
  public static void transfer(
      SandboxBridge bridge, String verb, String source, List<Long> uids, String target) {
    String set = uids.stream().map(String::valueOf).collect(Collectors.joining(","));
    run(bridge, source, "UID %s %s \"%s\"".formatted(verb, set, target));
  }

  /** Bridge keeps this flag to itself, for each mailbox. */
  static void flagDeleted(SandboxBridge bridge, String folder, long uid, boolean on) {
    run(bridge, folder, "UID STORE %s %sFLAGS (\\Deleted)".formatted(uid, on ? "+" : "-"));
  }

  private static void run(SandboxBridge bridge, String source, String command) {
    Map<String, String> account = bridge.environment();
    String commands =
        "a LOGIN %s \"%s\"\r\nb SELECT \"%s\"\r\nc %s\r\nd LOGOUT\r\n"
            .formatted(
                account.get("PROTON_USER"), account.get("PROTON_BRIDGE_PASSWORD"), source, command);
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
