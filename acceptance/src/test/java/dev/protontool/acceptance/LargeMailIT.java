package dev.protontool.acceptance;

import static dev.protontool.acceptance.ToolArguments.ref;
import static dev.protontool.acceptance.ToolArguments.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Mail with as much attached as is allowed, in a small heap, while a secret is being guarded. */
@Tag("thorough")
class LargeMailIT {
  private static final String SECRET = "plum-Orbit-41";
  private static final int BYTES = 20_000_000;

  @Test
  void itIsSentForwardedAndDraftedUnlessItEndsInTheSecret(@TempDir Path home, @TempDir Path files)
      throws IOException {
    new ReleasedSecrets(new PrivateFolder(home), Clock.systemUTC()).remember(new Secret(SECRET));
    byte[] noise = new byte[BYTES];
    new Random(1).nextBytes(noise);
    Path file = Files.write(files.resolve("large.bin"), noise);
    Map<String, ?> letter = Map.of("to", "kim@a.example", "attach", file.toString());

    try (TestAccount account = TestAccount.start(home);
        McpSession server =
            McpSession.approving(
                BuiltJar.MCP_MAIL,
                account.environmentWith("PROTON_ATTACH_SOURCE_DIRS", files.toString()),
                "-Xmx256m")) {
      long uid = account.deliverFile("INBOX", "in.bin", "application/octet-stream", noise);
      Map<String, ?> received =
          Map.of("uid", uid, "uidvalidity", account.bridge().uidValidity("INBOX"));

      server.call("send", with(letter, "subject", "Sent", "confirmed", true));
      server.call("forward", with(received, "to", "jo@a.example", "confirmed", true));
      JsonNode draft = server.call("create_draft", letter);
      draft = server.call("update_draft", with(ref(draft), "body", "Second thoughts"));
      server.call("send_draft", with(ref(draft), "confirmed", true));
      Files.writeString(file, SECRET, UTF_8, APPEND);
      server.refusal(
          "secret_in_message", "send", with(letter, "subject", "Refused", "confirmed", true));

      assertThat(account.bridge().deliveries())
          .hasSize(3)
          .allSatisfy(delivery -> assertThat(delivery.raw().length()).isGreaterThan(BYTES));
    }
  }
}
