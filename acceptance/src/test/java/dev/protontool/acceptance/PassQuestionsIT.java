package dev.protontool.acceptance;

import static dev.protontool.acceptance.TestVault.MARKER;
import static dev.protontool.acceptance.TestVault.REASON;
import static dev.protontool.acceptance.TestVault.VAULT;
import static dev.protontool.acceptance.TestVault.field;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.sandbox.pass.PassSession;
import dev.protontool.sandbox.pass.SandboxItem;
import dev.protontool.sandbox.pass.SandboxShare;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the built Pass server asks its owner, who agrees to everything and counts. */
class PassQuestionsIT {
  private static final List<String> QUESTIONS = new CopyOnWriteArrayList<>();
  private static TestVault vault;
  private static McpSession server;

  @BeforeAll
  static void start(@TempDir Path home) {
    vault = TestVault.start(home);
    Map<String, String> environment = vault.environment();
    environment.put("PROTON_PASS_ALLOW_CREATE", "1");
    server =
        new McpSession(
            BuiltJar.MCP_PASS,
            environment,
            question -> {
              QUESTIONS.add(question.message());
              return new ElicitResult(ElicitResult.Action.ACCEPT, Map.of("approve", true));
            });
  }

  @AfterAll
  static void stop() {
    server.close();
    vault.close();
  }

  @BeforeEach
  void forget() {
    QUESTIONS.clear();
    vault.sandbox().setShares(List.of(VAULT));
    vault.sandbox().setSession(PassSession.USER);
    vault.sandbox().forgetCalls();
  }

  @Test
  void aYesToHandOverACodeDoesNotShowThePassword() {
    server.call("create_field_handoff", field("totp"));
    server.call("create_field_handoff", field("totp"));
    assertThat(QUESTIONS).singleElement().asString().contains("Field: totp", "To: a script");

    server.call("read_field", field("password"));
    assertThat(QUESTIONS).hasSize(2).last().asString().contains("Field: password", "the assistant");
  }

  @Test
  void aPassportNumberAndRecoveryCodesInPlainTextAreAskedAbout() {
    SandboxItem me =
        SandboxItem.identity("Me")
            .with("email", "me@x.example")
            .with("passport_number", "X1234567")
            .with("social_security_number", "078-05-1120")
            .withField("Recovery codes", SandboxItem.Content.TEXT, "1111-2222");
    vault.sandbox().setShares(List.of(SandboxShare.vault(VAULT.name(), List.of(me))));
    List<String> names =
        List.of("email", "passport_number", "social_security_number", "Recovery codes");
    for (String name : names) {
      Map<String, Object> arguments = field(name);
      arguments.put("item_id", me.id());
      server.call("read_field", arguments);
      assertThat(QUESTIONS).hasSize(names.indexOf(name));
    }
  }

  @Test
  void guessingAtANoteIsAskedAboutFromTheEleventhGuess() {
    for (int guess = 1; guess <= 12; guess++) {
      server.call(
          "search_notes",
          Map.of("share_id", VAULT.id(), "query", "needle " + guess, "reason", REASON));
      assertThat(QUESTIONS).hasSize(Math.max(0, guess - 10));
    }
    assertThat(QUESTIONS.get(1)).contains("Text: needle 12");
  }

  @Test
  void anAgentWithNoLocaleSignsUpWithOneQuestionAndNeverSeesThePassword() throws IOException {
    vault.sandbox().setSession(PassSession.AGENT);
    JsonNode made =
        server.call(
            "create_login",
            Map.of(
                "share_id",
                VAULT.id(),
                "title",
                "潮 tables",
                "url",
                "tides.example",
                "new_alias",
                true,
                "reason",
                REASON));

    SandboxItem stored = vault.sandbox().shares().get(0).items().get(VAULT.items().size() + 1);
    assertThat(stored.title()).isEqualTo("潮 tables");
    assertThat(stored.id()).isEqualTo(made.at("/item/id").asText());
    assertThat(stored.value("email")).isEqualTo(made.path("address").asText());
    assertThat(Files.readString(Path.of(made.at("/handoff/file_path").asText())))
        .contains(stored.value("password"));
    assertThat(QUESTIONS).hasSize(1);
    assertThat(made + " " + QUESTIONS + vault.sandbox().calls() + server.stderr())
        .doesNotContain(stored.value("password"));
    assertThat(vault.sandbox().calls())
        .filteredOn(call -> call.command().equals("item create login"))
        .singleElement()
        .matches(call -> REASON.equals(call.environment().get("PROTON_PASS_AGENT_REASON")));
  }

  @Test
  void aCheckOfHundredsOfLoginsIsOneQuestionAndEveryFindingCanBeFetched() {
    checkLogins(200);
  }

  @Test
  @Tag("thorough")
  void tenThousandLoginsTakeOneRunForEachVault() {
    checkLogins(10_000);
  }

  /** Every other login has the same password, and none has TOTP. */
  private static void checkLogins(int count) {
    Random random = new Random(1);
    List<SandboxItem> logins =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    SandboxItem.login("Login " + i)
                        .with(
                            "password", i % 2 == 0 ? MARKER : Long.toString(random.nextLong(), 36)))
            .toList();
    vault
        .sandbox()
        .setShares(
            List.of(
                SandboxShare.vault("A", logins.subList(0, count / 2)),
                SandboxShare.vault("B", logins.subList(count / 2, count))));

    JsonNode page = server.call("password_health", Map.of());
    while (page.has("next_cursor")) {
      page = server.call("password_health", Map.of("cursor", page.path("next_cursor").asText()));
    }
    assertThat(page.at("/counts/reused").asInt()).isEqualTo(count / 2);
    List<JsonNode> pages = new ArrayList<>(List.of(page));
    while (page.has("more")) {
      page = server.call("password_health", Map.of("more", page.path("more").asText()));
      pages.add(page);
    }

    assertThat(pages.stream().mapToInt(one -> one.path("reused").size()).sum())
        .isEqualTo(count / 2);
    assertThat(pages.stream().mapToInt(one -> one.path("without_totp").size()).sum())
        .isEqualTo(count);
    assertThat(page.path("complete").asBoolean()).isTrue();
    assertThat(pages.toString()).doesNotContain(MARKER);
    assertThat(QUESTIONS).hasSize(1);
    assertThat(vault.sandbox().roundTrips())
        .containsExactly("share list", "item list", "item list");
  }
}
