package dev.protontool.acceptance;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.sandbox.SandboxBridge;
import dev.protontool.sandbox.SandboxMessage;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sorting, and the rules for plans, through the built jars with default settings. */
class PlansIT {
  private static final List<String> TOPICS =
      List.of("Bank", "Travel", "Shops", "School", "Club", "Taxes");

  @TempDir Path home;

  private final List<String> questions = new CopyOnWriteArrayList<>();

  @Test
  void twoHundredMailsGoIntoSixNewFoldersInTwoCallsAndComeBackInOne() throws Exception {
    try (TestAccount account = TestAccount.start(home);
        McpSession server = approving(account.environment())) {
      SandboxBridge bridge = account.bridge();
      IntStream.range(0, 200)
          .forEach(n -> deliver(bridge, "INBOX", about("about" + TOPICS.get(n % 6))));
      List<String> inbox = bridge.ids("INBOX");
      List<Map<String, String>> moves =
          TOPICS.stream()
              .map(
                  topic -> Map.of("query", "subject:about" + topic, "to_folder", "Sorted/" + topic))
              .toList();

      JsonNode result = carryOut(server, Map.of("moves", moves, "create", true));

      assertThat(result.get("done").asInt()).isEqualTo(200);
      assertThat(TOPICS)
          .map(topic -> bridge.ids("Folders/Sorted/" + topic).size())
          .containsExactly(34, 34, 33, 33, 33, 33);
      assertThat(questions).singleElement().asString().contains("subject:aboutTaxes");
      server.call("undo", Map.of("undo_id", result.get("undo_id").asText(), "confirmed", true));
      assertThat(bridge.ids("INBOX")).containsExactlyInAnyOrderElementsOf(inbox);
      assertThat(
              server.refusal(
                  "bad_argument",
                  "move_to_folder",
                  Map.of("moves", List.of(Map.of("query", "a", "to", "b")))))
          .contains("An entry of moves has no argument");
    }
  }

  @Tag("thorough")
  @Test
  void aScriptSortsSavesAnywhereAndLeavesAReadableLog(@TempDir Path out) throws Exception {
    try (TestAccount account = TestAccount.start(home)) {
      String file = "" + account.deliverFile("INBOX", "bill.csv", "text/csv", new byte[] {1});
      String first = "" + account.deliver("INBOX", "one", "Text");
      String second = "" + account.deliver("INBOX", "two", "Text");
      String numbering = "--uidvalidity=" + account.bridge().uidValidity("INBOX");

      run(account, "mail", "save", file, "--to", out.toString());
      run(account, "mail", "mark", "read", first, second, numbering);
      run(
          account,
          "mail",
          "move",
          "--create",
          "--yes",
          numbering,
          "--moves",
          "uids:" + first + "," + second,
          "Pair",
          "--moves",
          "filename:bill.csv",
          "Paid");

      assertThat(out.resolve("bill.csv")).exists();
      assertThat(Stream.of("Folders/Pair", "Folders/Paid"))
          .map(folder -> account.bridge().ids(folder).size())
          .containsExactly(2, 1);
      assertThat(run(account, "audit")).contains("mark read; 2 messages of INBOX");
    }
  }

  @Test
  void thePersonSeesTheBankAmongTheNewslettersAndTheAssistantNoHiddenMail() {
    try (TestAccount account = TestAccount.start(home)) {
      SandboxBridge bridge = account.bridge();
      IntStream.range(0, 300)
          .forEach(
              n ->
                  deliver(
                      bridge,
                      "INBOX",
                      about("weekly").from("Shop", "news" + n % 30 + "@shop.example")));
      IntStream.range(0, 4)
          .forEach(
              n ->
                  deliver(bridge, "INBOX", about("New payee").from("Bank", "alerts@bank.example")));
      String secret = deliver(bridge, "Folders/Clinic", about("Biopsy").id("scan"));
      bridge.addLabel(secret, "Labels/Soon");
      deliver(
          bridge, "Sent", about("Re: Biopsy").from("Me", "me@proton.example").answering("scan"));

      try (McpSession server =
          approving(account.environmentWith("PROTON_HIDDEN_FOLDERS", "Clinic"))) {
        String query = "subject:weekly OR subject:payee";
        carryOut(server, Map.of("query", query, "to_folder", "Trash"));
        server.call("delete_label", Map.of("label", "Soon", "confirmed", true));
        JsonNode undone = server.call("undo", Map.of("confirmed", true));

        assertThat(questions).hasSize(2);
        assertThat(questions.get(0))
            .containsSubsequence(
                "304", query, "alerts@bank.example", "@shop.example", "15 other senders");
        assertThat(questions.get(1)).contains("delete Labels/Soon");
        assertThat(undone.get("done")).isEmpty();
        assertThat(undone.has("failed")).isFalse();
        assertThat(bridge.mailboxesOf(secret)).contains("Labels/Soon");
        assertThat(server.call("search_mail", Map.of("query", "biopsy")).get("messages")).isEmpty();
      }
    }
  }

  @Tag("thorough")
  @Test
  void theHundredAndFirstDiscardOfADayIsAskedAbout() throws IOException {
    long earlier = Instant.now().minus(Duration.ofHours(5)).toEpochMilli();
    try (TestAccount account = TestAccount.start(home)) {
      Files.writeString(
          Path.of(account.environment().get("PROTON_TOOL_HOME"), "state.json"),
          """
          {"format":1,"rates":{"meters":{"daily_discards":[{"millis":%s,"amount":99}]}}}"""
              .formatted(earlier));
      try (McpSession server = approving(account.environment())) {
        for (String subject : List.of("hundredth", "onemore")) {
          account.deliver("INBOX", subject, "Text");
          carryOut(server, Map.of("query", "subject:" + subject, "to_folder", "Trash"));
        }
      }
    }

    assertThat(questions).singleElement().asString().contains("onemore", "100 messages in a day");
  }

  @Tag("thorough")
  @Test
  void aFolderIsNotRenamedIntoTrashUnasked(@TempDir Path folder) throws Exception {
    try (DovecotServer dovecot = DovecotServer.start(folder);
        var account = dovecot.newAccount()) {
      String work = account.folder("Work");
      IntStream.range(0, 26).forEach(n -> account.deliver(work, Instant.now(), about("a").bytes()));
      Map<String, String> environment = new HashMap<>(account.environment());
      environment.put("PROTON_TOOL_HOME", home.toString());

      try (McpSession server = approving(environment)) {
        server.call(
            "rename_folder_or_label",
            Map.of("name", work, "new_name", "Trash/x", "confirmed", true));
      }

      assertThat(questions)
          .singleElement()
          .asString()
          .contains("Put 26 of your messages", "Trash/x");
    }
  }

  private McpSession approving(Map<String, String> environment) {
    return new McpSession(
        BuiltJar.MCP_MAIL,
        environment,
        question -> {
          questions.add(question.message());
          return new ElicitResult(ElicitResult.Action.ACCEPT, Map.of("approve", true));
        });
  }

  private static JsonNode carryOut(McpSession server, Map<String, ?> arguments) {
    String planId = server.call("move_to_folder", arguments).get("plan_id").asText();
    return server.call("move_to_folder", Map.of("plan_id", planId, "confirmed", true));
  }

  private static String deliver(SandboxBridge bridge, String folder, TestLetter letter) {
    return bridge.deliver(SandboxMessage.of(folder, Instant.now(), letter.bytes()));
  }

  private static String run(TestAccount account, String... arguments) throws Exception {
    Finished finished = Finished.run(BuiltJar.CLI.process(account.environment(), arguments));
    assertThat(finished.status()).as(finished.err()).isZero();
    return finished.out();
  }
}
