package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.james.mime4j.mboxiterator.CharBufferWrapper;
import org.apache.james.mime4j.mboxiterator.MboxIterator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs on many messages and on two accounts, through the built jars with default settings. */
class WholeJobsIT {
  @TempDir Path home;

  @Test
  void threeThousandNewslettersTakeTwoCallsOneQuestionAndOneUndo() {
    AtomicInteger questions = new AtomicInteger();
    try (TestAccount account = TestAccount.start(home);
        McpSession server =
            new McpSession(
                BuiltJar.MCP_MAIL,
                account.environment(),
                question -> {
                  questions.incrementAndGet();
                  return new ElicitResult(ElicitResult.Action.ACCEPT, Map.of("approve", true));
                })) {
      SandboxBridge bridge = account.bridge();
      IntStream.range(0, 3000)
          .forEach(
              n ->
                  bridge.deliver(
                      SandboxMessage.of(
                          "INBOX",
                          Instant.now().minusSeconds(n),
                          TestLetter.about("Deal " + n)
                              .header("List-Id", "<deals.example>")
                              .bytes())));
      List<String> inbox = bridge.ids("INBOX");

      JsonNode plan =
          server.call("move_to_folder", Map.of("query", "list:deals", "to_folder", "Archive"));
      JsonNode result =
          server.call(
              "move_to_folder", Map.of("plan_id", plan.get("plan_id").asText(), "confirmed", true));

      assertThat(List.of(result.get("done").asInt(), result.get("left").asInt(), questions.get()))
          .containsExactly(3000, 0, 1);
      assertThat(plan.toString() + result).hasSizeLessThan(10_000);
      assertThat(bridge.ids("INBOX")).hasSize(inbox.size() - 3000);
      assertThat(
              server
                  .call(
                      "undo", Map.of("undo_id", result.get("undo_id").asText(), "confirmed", true))
                  .toString())
          .hasSizeLessThan(8000);
      assertThat(bridge.ids("INBOX")).containsExactlyInAnyOrderElementsOf(inbox);
    }
  }

  @Test
  void thirtySixInvoicesAreSavedInTwoCalls() {
    try (TestAccount account = TestAccount.start(home);
        McpSession server = new McpSession(BuiltJar.MCP_MAIL, account.environment())) {
      IntStream.range(0, 36)
          .forEach(
              n -> account.deliverFile("INBOX", "bill.csv", "text/csv", new byte[] {(byte) n}));

      JsonNode plan = server.call("save_attachment", Map.of("query", "filename:bill.csv"));
      JsonNode result =
          server.call(
              "save_attachment",
              Map.of("plan_id", plan.get("plan_id").asText(), "confirmed", true));

      assertThat(result.get("saved"))
          .hasSize(36)
          .doesNotHaveDuplicates()
          .allSatisfy(path -> assertThat(Path.of(path.asText())).exists());
    }
  }

  @Test
  void anExportIsReadByAnotherParser(@TempDir Path out) throws Exception {
    try (TestAccount account = TestAccount.start(home)) {
      Path mbox = out.resolve("all.mbox");
      Finished export =
          Finished.run(
              BuiltJar.CLI.process(
                  account.environment(), "mail", "export", "in:anywhere", "--to", mbox.toString()));

      assertThat(export.status()).as(export.err()).isZero();
      int read = 0;
      try (MboxIterator messages =
          MboxIterator.fromFile(mbox.toFile())
              .charset(ISO_8859_1)
              .fromLine("^From MAILER-DAEMON .*$")
              .build()) {
        for (CharBufferWrapper message : messages) {
          assertThat(message.toString()).containsIgnoringCase("Message-ID:");
          read++;
        }
      }
      assertThat(read).isEqualTo(account.bridge().allIds().size());
    }
  }

  @Test
  void onlyAPersonAtATerminalSeesHiddenMail() throws Exception {
    try (TestAccount account = TestAccount.start(home)) {
      Finished refused =
          Finished.run(
              BuiltJar.CLI.process(account.environment(), "mail", "folders", "--show-hidden"));
      assertThat(refused.err()).contains("not_permitted");
    }
  }

  @Test
  void twoAccountsAreSearchedTogetherAndChangedApart(@TempDir Path desktop) throws Exception {
    try (TestKeyring keyring = new TestKeyring(desktop);
        TestAccount own = new TestAccount(SandboxBridge.start(), home);
        TestAccount work = new TestAccount(SandboxBridge.start(), home)) {
      Map<String, String> environment =
          Map.of(
              "PROTON_TOOL_HOME",
              home.toString(),
              "DBUS_SESSION_BUS_ADDRESS",
              keyring.address(),
              "PROTON_PROFILES",
              "home,work");
      Files.writeString(
          home.resolve("settings.json"),
          "{\"PROTON_IMAP_PORT\": %s, \"PROTON_SMTP_PORT\": %1$s}"
              .formatted(own.bridge().imapPort()));
      setUp("home", own, "full", environment);
      setUp("work", work, "readonly", environment);
      for (int n = 0; n < 5; n++) {
        (n % 2 == 0 ? own : work)
            .bridge()
            .deliver(
                SandboxMessage.of(
                    "INBOX",
                    Instant.now().minusSeconds(60L * n),
                    TestLetter.about("m" + n).bytes()));
      }
      try (McpSession server = new McpSession(BuiltJar.MCP_MAIL, environment)) {
        List<String> rows = new ArrayList<>();
        String cursor = "";
        do {
          JsonNode page =
              server.call("search_mail", Map.of("limit", 2, "snippets", true, "cursor", cursor));
          page.get("messages")
              .forEach(
                  row ->
                      rows.add(
                          row.get("account").asText()
                              + " "
                              + row.get("subject").asText()
                              + " "
                              + row.get("snippet").asText()));
          assertThat(page.get("total").asInt()).isEqualTo(5);
          cursor = page.path("next_cursor").asText();
        } while (!cursor.isEmpty());

        assertThat(rows)
            .containsExactly(
                "home m0 Hello.",
                "work m1 Hello.",
                "home m2 Hello.",
                "work m3 Hello.",
                "home m4 Hello.");
        assertThat(server.refusal("bad_argument", "create_draft", Map.of("subject", "x")))
            .contains("home, work");
        server.refusal("not_permitted", "create_draft", Map.of("subject", "x", "account", "work"));
        server.call("create_draft", Map.of("subject", "x", "account", "home"));
        assertThat(own.bridge().ids("Drafts")).hasSize(1);
        work.bridge().faults().stopListening();
        JsonNode partial = server.call("search_mail", Map.of());
        assertThat(partial.get("messages")).hasSize(3);
        assertThat(partial.get("complete").asBoolean()).isFalse();
        assertThat(partial.at("/failed_accounts/0/account").asText()).isEqualTo("work");
      }
    }
  }

  private static void setUp(
      String profile, TestAccount account, String mode, Map<String, String> environment)
      throws Exception {
    Map<String, String> its = account.environment();
    Finished setup =
        Finished.run(
            BuiltJar.CLI.process(environment, "--profile", profile, "mail", "setup", "--terminal"),
            "",
            its.get("PROTON_IMAP_PORT"),
            "",
            "",
            its.get("PROTON_SMTP_PORT"),
            "",
            its.get("PROTON_USER"),
            its.get("PROTON_BRIDGE_PASSWORD"),
            mode,
            "",
            "",
            "Spam");
    assertThat(setup.status()).as(setup.out() + setup.err()).isZero();
  }
}
