package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Row;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriageTest {
  @Test
  void aBatchComesAgainAfterACrashAndNotOnceItIsDone(@TempDir Path home) {
    try (SandboxBridge bridge = SandboxBridge.start()) {
      Map<String, String> settings = new HashMap<>(bridge.environment());
      settings.put("PROTON_TOOL_HOME", home.toString());
      String note;
      String bill;
      try (Mail mail = Mail.open(settings)) {
        Triage.forEachNew(mail, TriageTest::crash);
        note = deliver(bridge, "Note", "inline");
        bill = deliver(bridge, "Bill", "attachment; filename=bill.txt");
        assertThatIllegalStateException()
            .isThrownBy(() -> Triage.forEachNew(mail, TriageTest::crash));
      }

      try (Mail mail = Mail.open(settings)) {
        List<Row> seen = new ArrayList<>();
        Triage.forEachNew(
            mail,
            row -> {
              seen.add(row);
              Triage.starIfItHasDocuments(mail, row);
            });
        Triage.forEachNew(mail, seen::add);
        assertThat(seen).map(Row::subject).containsExactly("Note", "Bill");
      }
      assertThat(bridge.flags(bill)).contains("\\Flagged");
      assertThat(bridge.flags(note)).doesNotContain("\\Flagged");
    }
  }

  private static void crash(Row row) {
    throw new IllegalStateException(row.subject());
  }

  private static String deliver(SandboxBridge bridge, String subject, String disposition) {
    String raw =
        """
        From: ada@sender.example
        Subject: %s
        Content-Type: multipart/mixed; boundary=b

        --b
        Content-Type: text/plain
        Content-Disposition: %s

        Hello.
        --b--
        """
            .formatted(subject, disposition);
    return bridge.deliver(
        SandboxMessage.of("INBOX", Instant.now(), raw.replace("\n", "\r\n").getBytes(UTF_8)));
  }
}
