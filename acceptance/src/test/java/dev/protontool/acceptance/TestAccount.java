package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.SampleAccount;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;

/** The sample account in a sandbox, with a private folder of the test's own. */
record TestAccount(SandboxBridge bridge, Path home) implements AutoCloseable {

  static TestAccount start(Path home) {
    return new TestAccount(SandboxBridge.start(SampleAccount.messages(Instant.now())), home);
  }

  Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>(bridge.environment());
    environment.put("PROTON_TOOL_HOME", home.toString());
    return environment;
  }

  Map<String, String> environmentWith(String key, String value) {
    Map<String, String> environment = environment();
    environment.put(key, value);
    return environment;
  }

  /** Delivers a text message, and gives its UID. */
  long deliver(String folder, String subject, String body) {
    return deliver(folder, subject, "text/plain; charset=utf-8", base64(body.getBytes(UTF_8)));
  }

  /** Delivers a message with one more header to INBOX, and gives its UID. */
  long deliverWith(String header) {
    return deliver("INBOX", "News", "text/plain", header + "\n\nText");
  }

  /** Delivers a message with one file, and gives its UID. */
  long deliverFile(String folder, String filename, String type, byte[] content) {
    return deliver(
        folder,
        filename,
        "multipart/mixed; boundary=b",
        """

        --b
        Content-Type: text/plain

        See the file.
        --b
        Content-Type: %s
        Content-Disposition: attachment; filename="%s"
        %s
        --b--
        """
            .formatted(type, filename, base64(content)));
  }

  private long deliver(String folder, String subject, String type, String rest) {
    String raw =
        """
        From: Ada <ada@sender.example>
        To: me@proton.example
        Subject: =?utf-8?B?%s?=
        Message-ID: <%s@sender.example>
        MIME-Version: 1.0
        Content-Type: %s
        %s
        """
            .formatted(
                Base64.getEncoder().encodeToString(subject.getBytes(UTF_8)),
                UUID.randomUUID(),
                type,
                rest);
    byte[] bytes = raw.replace("\n", "\r\n").getBytes(UTF_8);
    return bridge.uid(folder, bridge.deliver(SandboxMessage.of(folder, Instant.now(), bytes)));
  }

  private static String base64(byte[] content) {
    return "Content-Transfer-Encoding: base64\n\n"
        + Base64.getMimeEncoder(76, new byte[] {'\n'}).encodeToString(content);
  }

  @Override
  public void close() {
    bridge.close();
  }
}
