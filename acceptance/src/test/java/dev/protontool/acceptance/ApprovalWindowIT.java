package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The window that asks where a client cannot, on a desktop of the test's own. */
@EnabledOnOs(OS.LINUX)
@Tag("thorough")
class ApprovalWindowIT {
  @TempDir Path home;

  @Test
  void onlyADeliberateYesSendsAndATickRemembers() throws Exception {
    try (VirtualDesktop desktop = new VirtualDesktop();
        TestAccount account = TestAccount.start(home);
        McpSession mail =
            new McpSession(
                BuiltJar.MCP_MAIL,
                account.environmentWith("DISPLAY", desktop.display()),
                unseen -> new ElicitResult(ElicitResult.Action.DECLINE, null))) {
      CompletableFuture<String> refused =
          CompletableFuture.supplyAsync(
              () -> mail.refusal("approval_required", "send", letter("One")));
      desktop.awaitWindow();
      desktop.press("space", "Return", "y", "Escape");
      assertThat(refused.join()).contains("the owner said no");
      assertThat(account.bridge().deliveries()).isEmpty();

      CompletableFuture<JsonNode> sent =
          CompletableFuture.supplyAsync(() -> mail.call("send", letter("Two")));
      desktop.awaitWindow();
      desktop.press("Tab", "space", "Tab", "Tab", "space");
      assertThat(sent.join().path("sent").asBoolean()).isTrue();

      mail.call("send", letter("Three"));
      assertThat(account.bridge().deliveries()).hasSize(2);
    }
  }

  @Test
  void theWindowOutlastsTheCallAndClosesOnceTheTerminalHasAnswered() throws Exception {
    try (VirtualDesktop desktop = new VirtualDesktop();
        TestAccount account = TestAccount.start(home)) {
      Map<String, String> environment = account.environmentWith("DISPLAY", desktop.display());
      environment.put("PROTON_APPROVAL_WAIT_SECONDS", "1");
      try (McpSession mail = new McpSession(BuiltJar.MCP_MAIL, environment)) {
        mail.refusal("approval_required", "send", letter("One"));
        desktop.awaitWindow();
        try (PseudoTerminal owner = new PseudoTerminal(environment, "approve")) {
          owner.answer("y");
          owner.finish();
        }

        assertThat(mail.call("send", letter("One")).path("sent").asBoolean()).isTrue();
        assertThat(desktop.hasWindow()).isFalse();
      }
    }
  }

  private static Map<String, Object> letter(String body) {
    return Map.of("to", "new@person.example", "subject", "Hi", "body", body, "confirmed", true);
  }
}
