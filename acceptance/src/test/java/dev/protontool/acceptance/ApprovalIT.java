package dev.protontool.acceptance;

import static dev.protontool.acceptance.Finished.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult.Action;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Approval and released secrets, across the built programs. */
class ApprovalIT {
  private static final ElicitResult YES = new ElicitResult(Action.ACCEPT, Map.of("approve", true));

  private final List<String> dialogs = new CopyOnWriteArrayList<>();
  private volatile CompletableFuture<ElicitResult> answer;
  private TestAccount account;
  private Map<String, String> environment;

  @BeforeEach
  void start(@TempDir Path home) {
    account = TestAccount.start(home);
    environment = account.environmentWith("PROTON_APPROVAL_WAIT_SECONDS", "3");
  }

  @AfterEach
  void stop() {
    account.close();
  }

  @Test
  void onlyAYesInTheDialogSendsAndAQuestionThatNobodySawLeavesTheTerminal() throws Exception {
    try (McpSession mail = withDialog(BuiltJar.MCP_MAIL, environment)) {
      answer = CompletableFuture.completedFuture(new ElicitResult(Action.DECLINE, null));
      mail.refusal("approval_required", "send", letter("declined"));
      answer = CompletableFuture.completedFuture(new ElicitResult(Action.ACCEPT, Map.of()));
      mail.refusal("approval_required", "send", letter("accepted unseen"));
      answer = CompletableFuture.completedFuture(YES);
      assertThat(mail.call("send", letter("accepted")).get("sent").asBoolean()).isTrue();
      answer = new CompletableFuture<>();
      mail.refusal("approval_required", "send", letter("unanswered"));
      try (PseudoTerminal owner = new PseudoTerminal(environment, "approve")) {
        assertThat(owner.answer("")).contains("Request 1 of 3", "| declined");
        owner.answer("n");
        assertThat(owner.answer("y")).contains("| unanswered");
        assertThat(owner.finish().status()).isZero();
      }
      mail.call("send", letter("unanswered"));

      assertThat(dialogs).hasSize(4).allMatch(text -> text.contains("To: new@person.example"));
      assertThat(account.bridge().deliveries()).hasSize(2);
    }
  }

  @Test
  void aYesAfterTheWaitCountsAndADialogThatTheTerminalAnsweredIsWithdrawn() throws Exception {
    Process server = BuiltJar.MCP_MAIL.process(environment).start();
    try (Writer out = server.outputWriter(UTF_8);
        BufferedReader in = server.inputReader(UTF_8)) {
      write(
          out,
          Map.of(
              "id",
              1,
              "method",
              "initialize",
              "params",
              Map.of(
                  "protocolVersion",
                  "2025-06-18",
                  "capabilities",
                  Map.of("elicitation", Map.of()),
                  "clientInfo",
                  Map.of("name", "test", "version", "1"))));
      in.readLine();
      write(out, sendCall(2, "late"));
      JsonNode late = JSON.readTree(in.readLine());
      assertThat(late.at("/params/requestedSchema/properties/remember/default").toString())
          .isEqualTo("false");
      assertThat(in.readLine()).contains("approval_required", "still on their screen");
      write(
          out,
          Map.of(
              "id",
              late.get("id"),
              "result",
              Map.of("action", "accept", "content", Map.of("approve", true))));
      write(out, sendCall(3, "late"));
      assertThat(in.readLine()).contains("\"sent\":true");

      write(out, sendCall(4, "elsewhere"));
      JsonNode needless = JSON.readTree(in.readLine());
      assertThat(in.readLine()).contains("approval_required");
      try (PseudoTerminal owner = new PseudoTerminal(environment, "approve")) {
        owner.answer("n");
        owner.finish();
      }
      assertThat(JSON.readTree(in.readLine()).at("/params/requestId"))
          .isEqualTo(needless.get("id"));
      write(out, sendCall(5, "elsewhere"));
      assertThat(in.readLine()).contains("\"declined\":true");
      assertThat(account.bridge().deliveries()).hasSize(1);
    } finally {
      server.destroy();
    }
  }

  @Test
  void withoutADialogTheOwnerApprovesOneSendOfOneMessageAtATerminal() throws Exception {
    try (McpSession mail = new McpSession(BuiltJar.MCP_MAIL, environment)) {
      // The approved send fails, so that its replay is not stopped merely as a duplicate.
      account.bridge().faults().dropOn("SMTP MAIL", 1);
      assertThat(mail.refusal("approval_required", "send", letter("one")))
          .contains("proton-tool approve");
      assertThat(Finished.run(BuiltJar.CLI.process(environment, "approve")).status()).isEqualTo(3);
      try (PseudoTerminal owner = new PseudoTerminal(environment, "approve")) {
        owner.answer("y");
        assertThat(owner.finish().out()).contains("Approved");
      }

      mail.refusal("approval_required", "send", letter("one."));
      mail.refusal("unreachable", "send", letter("one"));
      mail.refusal("approval_required", "send", letter("one"));

      assertThat(account.bridge().deliveries()).isEmpty();
    }
  }

  @Test
  void theCommandLineAsksAtItsOwnTerminalEvenWithYes() throws Exception {
    String[] send = {"mail", "send", "--to", "new@person.example", "--body", "Hello", "--yes"};

    try (PseudoTerminal owner = new PseudoTerminal(environment, send)) {
      assertThat(owner.answer("y")).contains("Send this mail?", "| Hello");
      assertThat(owner.finish().status()).isZero();
    }

    assertThat(account.bridge().deliveries()).hasSize(1);
  }

  @Test
  void aCommandWithNoTerminalDoesNotPointToAnApprovalThatEndsWithIt() throws Exception {
    String[] send = {"mail", "send", "--to", "new@person.example", "--body", "Hello", "--yes"};

    Finished refused = Finished.run(BuiltJar.CLI.process(environment, send));

    assertThat(refused.err())
        .contains("approval_required", "at a terminal")
        .doesNotContain("proton-tool approve");
    assertThat(account.bridge().deliveries()).isEmpty();
  }

  @Test
  void aPasswordThatOneServerWasApprovedToShowIsRefusedByTheOther() {
    try (TestVault vault = TestVault.start(account.home())) {

      answer = CompletableFuture.completedFuture(YES);
      try (McpSession pass = withDialog(BuiltJar.MCP_PASS, vault.environment());
          McpSession mail =
              new McpSession(
                  BuiltJar.MCP_MAIL, account.environmentWith("PROTON_PROFILE", "work"))) {
        String password =
            pass.call("read_field", TestVault.field("password")).get("value").asText();

        mail.refusal("secret_in_message", "send", letter("Here it is:" + password));

        assertThat(dialogs).singleElement().asString().contains("Item: Shop", "Field: password");
        mail.refusal("approval_required", "send", letter("No secret here"));
      }
    }
  }

  private static Map<String, Object> sendCall(int id, String body) {
    return Map.of(
        "id",
        id,
        "method",
        "tools/call",
        "params",
        Map.of("name", "send", "arguments", letter(body)));
  }

  private static void write(Writer out, Map<String, Object> message) throws IOException {
    out.write(JSON.writeValueAsString(ToolArguments.with(message, "jsonrpc", "2.0")) + "\n");
    out.flush();
  }

  private McpSession withDialog(BuiltJar jar, Map<String, String> settings) {
    return new McpSession(
        jar,
        settings,
        request -> {
          dialogs.add(request.message());
          return answer.join();
        });
  }

  private static Map<String, Object> letter(String body) {
    return Map.of("to", "new@person.example", "subject", "Hi", "body", body, "confirmed", true);
  }
}
