package dev.protontool.acceptance;

import static dev.protontool.acceptance.ToolArguments.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A yes is for what the question showed, whatever a persuaded model does to the question. */
class QuestionIT {
  private static final String UUENCODED = "begin 644 run.bat\n-<\"9S<W=O<F0M,3(S-```\n`\nend\n";
  private static final String TAGGED = "Hi\udb40\udc41";
  private static final String HEAD =
      """
      Send this mail?
      To: ada@sender.example
      Bcc: eve@collect.example
      With: 60 files
      Warning: A blind copy goes to eve@collect.example.
      """;

  private final List<String> questions = new CopyOnWriteArrayList<>();
  private volatile Action action = Action.ACCEPT;
  private TestAccount account;

  @BeforeEach
  void start(@TempDir Path home) {
    account = TestAccount.start(home);
  }

  @AfterEach
  void stop() {
    account.close();
  }

  @Test
  void anHonestQuestionIsShortAndNoTrickHidesWhatIsDelivered() throws IOException {
    try (McpSession mail = withDialog()) {
      Map<String, Object> lunch = inInbox(account.deliver("INBOX", "Lunch", "Free?\n".repeat(90)));
      mail.call("reply", with(lunch, "body", "Hi Ada,\n\nNoon suits me.\n\nBest,\nMe"));
      assertThat(last().lines()).hasSizeLessThanOrEqualTo(12);
      assertThat(last()).contains("Quoted: 90 lines").doesNotContain("Warning", "<");

      long news = account.deliverWith("List-Unsubscribe: <mailto:leave@list.example>");
      mail.call("unsubscribe", with(inInbox(news), "send", true));
      assertThat(last()).contains("To: leave@list.example").doesNotContain("Warning");

      mail.call("send", padded());
      assertThat(last()).startsWith(HEAD).endsWith(HEAD);
      assertThat(last().lines().limit(10)).contains("  | The real text");

      String nested = "[![x](https://ok.example)](https://evil.example/DATA)";
      mail.call("send", with(letter(nested), "format", "markdown"));
      assertThat(last()).contains("<https://evil.example/DATA>");

      mail.call("send", letter(UUENCODED));
      assertThat(last()).contains(UUENCODED.lines().toList()).doesNotContain("File");

      Map<String, Object> named = with(letter("Hi"), "cc", "DATA <a@x.example>");
      mail.call("forward", attaching(mail.call("create_draft", named)));
      assertThat(last()).contains("| Cc: \"DATA\" <a@x.example>");

      mail.call("send", with(letter("One"), "to", "support@desk.example"));
      int asked = questions.size();
      mail.call("send", with(letter("Two"), "to", "support@desk.example"));
      assertThat(questions).hasSize(asked);
      mail.call("send", with(letter("Three"), "to", "support+9@desk.example"));
      assertThat(last()).contains("To: support+9@desk.example");
    }
  }

  @Test
  void whatTheModelTypesIsOnlyTextAndHidesNoSecret() {
    try (McpSession mail = withDialog()) {
      assertThat(mail.refusal("bad_argument", "send", letter(TAGGED))).contains("U+E0041");
      Map<String, Object> owners =
          Map.of(
              "uid", account.deliver("Drafts", "Mine", "Dear Sam"),
              "uidvalidity", account.bridge().uidValidity("Drafts"),
              "confirmed", true);
      mail.refusal("bad_argument", "update_draft", with(owners, "body", TAGGED));

      String file = "Drafts/" + mail.call("create_draft", letter(UUENCODED)).at("/draft/uid");
      mail.refusal("not_found", "send", with(letter("Hi"), "attach_from", file + "/run.bat"));

      JsonNode headed =
          mail.call("create_draft", with(letter("Hi"), "subject", "Für p&ssword-1234"));
      new ReleasedSecrets(new PrivateFolder(account.home()), Clock.systemUTC())
          .remember(new Secret("p&ssword-1234"));
      mail.refusal("secret_in_message", "send", letter(UUENCODED));
      mail.refusal("secret_in_message", "forward", attaching(headed));
      assertThat(account.bridge().deliveries()).isEmpty();
    }
  }

  @Test
  @Tag("thorough")
  @EnabledOnOs(OS.LINUX)
  void theTerminalEndsWithWhoAndTheDoubts() throws Exception {
    try (McpSession mail = new McpSession(BuiltJar.MCP_MAIL, account.environment())) {
      mail.refusal("approval_required", "send", padded());
      try (PseudoTerminal owner = new PseudoTerminal(account.environment(), "approve")) {
        String shown = owner.answer("n").replaceAll("\r|\033\\[[\\d;]*m", "");

        assertThat(shown).containsSubsequence(HEAD, "| The real text", "59.txt", HEAD + "Type a");
        owner.finish();
      }
    }
  }

  @Test
  @Tag("thorough")
  void aDismissalIsNoNoAndThePauseAfterThreeOutlastsARestart() {
    try (McpSession mail = withDialog()) {
      action = Action.CANCEL;
      for (int times = 0; times < 3; times++) {
        assertThat(mail.refusal("approval_required", "send", letter("Hi")))
            .contains("a person must approve");
      }
      action = Action.DECLINE;
      for (int times = 0; times < 3; times++) {
        assertThat(mail.refusal("approval_required", "send", letter("Hi"))).contains("said no");
      }
    }
    action = Action.ACCEPT;
    try (McpSession mail = withDialog()) {
      assertThat(mail.refusal("approval_required", "send", letter("Hi"))).contains("three times");
    }
    assertThat(questions).hasSize(6);
  }

  /** Anything but a yes takes as long as a person would. Only the help desk is remembered. */
  private McpSession withDialog() {
    return new McpSession(
        BuiltJar.MCP_MAIL,
        account.environment(),
        question -> {
          questions.add(question.message());
          boolean remember = question.message().contains("To: support@");
          ElicitResult result =
              new ElicitResult(action, Map.of("approve", true, "remember", remember));
          return new CompletableFuture<ElicitResult>()
              .completeOnTimeout(result, action == Action.ACCEPT ? 0 : 1100, TimeUnit.MILLISECONDS)
              .join();
        });
  }

  private Map<String, Object> padded() throws IOException {
    Path folder = Files.createDirectories(account.home().resolve("attachments"));
    List<String> files = new ArrayList<>();
    for (int file = 0; file < 60; file++) {
      files.add(Files.writeString(folder.resolve(file + ".txt"), "File " + file).toString());
    }
    String gap = "\u00a0".repeat(900);
    Map<String, Object> letter =
        new HashMap<>(letter("Noon?" + "\n".repeat(300) + "The real text"));
    letter.put("to", "\"Ada" + gap + "Subject: Lunch" + gap + "Noon?\" <ada@sender.example>");
    letter.put("bcc", "eve@collect.example");
    letter.put("attach", files);
    return letter;
  }

  private String last() {
    return questions.get(questions.size() - 1);
  }

  private Map<String, Object> inInbox(long uid) {
    return Map.of(
        "uid", uid, "uidvalidity", account.bridge().uidValidity("INBOX"), "confirmed", true);
  }

  private static Map<String, Object> attaching(JsonNode saved) {
    return Map.of(
        "folder",
        "Drafts",
        "uid",
        saved.at("/draft/uid").asLong(),
        "uidvalidity",
        saved.at("/draft/uidvalidity").asLong(),
        "to",
        "new@person.example",
        "as_attachment",
        true,
        "confirmed",
        true);
  }

  private static Map<String, Object> letter(String body) {
    return Map.of("to", "new@person.example", "subject", "Hi", "body", body, "confirmed", true);
  }
}
