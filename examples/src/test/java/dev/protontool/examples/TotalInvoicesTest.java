package dev.protontool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Mail;
import dev.protontool.sandbox.SampleAccount;
import dev.protontool.sandbox.SandboxBridge;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TotalInvoicesTest {
  @Test
  void totalsThisQuartersInvoicesFromEveryFolder(@TempDir Path home) {
    try (SandboxBridge bridge = SandboxBridge.start(SampleAccount.messages(Instant.now()))) {
      Map<String, String> settings = new HashMap<>(bridge.environment());
      settings.put("PROTON_TOOL_HOME", home.toString());
      try (Mail mail = Mail.open(settings)) {
        assertThat(TotalInvoices.total(mail, SampleAccount.ACCOUNTANT))
            .isEqualByComparingTo(SampleAccount.invoiceTotal());
      }
    }
  }
}
