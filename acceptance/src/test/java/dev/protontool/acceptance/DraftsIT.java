package dev.protontool.acceptance;

import static dev.protontool.acceptance.ToolArguments.ref;
import static dev.protontool.acceptance.ToolArguments.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drafts and batches of mail on the built server, with default settings. */
class DraftsIT {
  private final List<String> questions = new CopyOnWriteArrayList<>();
  private TestAccount account;
  private McpSession mail;

  @BeforeEach
  void start(@TempDir Path home) {
    account = TestAccount.start(home);
    mail =
        new McpSession(
            BuiltJar.MCP_MAIL,
            account.environment(),
            question -> {
              questions.add(question.message());
              return new ElicitResult(ElicitResult.Action.ACCEPT, Map.of("approve", true));
            });
  }

  @AfterEach
  void stop() {
    mail.close();
    account.close();
  }

  @Test
  void eightMailsTakeOneQuestionAndSoDoAllTheListsOfAQuery() {
    List<JsonNode> uids = new ArrayList<>();
    for (int n = 0; n < 8; n++) {
      uids.add(
          mail.call(
                  "create_draft",
                  Map.of("to", "p" + n + "@x.example", "body", "Hi,\nFrom May on " + n))
              .at("/draft/uid"));
    }
    long numbering = account.bridge().uidValidity("Drafts");

    JsonNode result =
        mail.call("send_draft", Map.of("uids", uids, "uidvalidity", numbering, "confirmed", true));

    assertThat(result.get("sent")).hasSize(8);
    assertThat(questions)
        .singleElement()
        .asString()
        .contains("all 8", "p7@x.example", "From May on 7");
    assertThat(account.bridge().deliveries())
        .hasSize(8)
        .allMatch(sent -> sent.raw().contains("From May on"));

    for (String list : List.of("a", "b", "c")) {
      account.deliverWith(
          "List-Id: <%1$s.example>\nList-Unsubscribe: <mailto:leave@%1$s.example>".formatted(list));
    }
    mail.call(
        "unsubscribe",
        Map.of("query", "from:ada@sender.example subject:News", "send", true, "confirmed", true));

    assertThat(questions).hasSize(2).last().asString().contains("all 3");
    assertThat(account.bridge().deliveries()).hasSize(11);
  }

  @Test
  void whatCouldLoseADraftOrLeakThroughOneTakesAYes() {
    JsonNode blind =
        mail.call("create_draft", Map.of("to", "sam@x.example", "bcc", "quiet@x.example"));
    mail.call("update_draft", with(ref(blind), "cc", "quiet@x.example"));
    long numbering = account.bridge().uidValidity("Drafts");
    long owners = account.deliver("Drafts", "Mine", "My words");
    mail.call("delete_draft", Map.of("uid", owners, "uidvalidity", numbering, "confirmed", true));

    assertThat(questions)
        .satisfiesExactly(
            first -> assertThat(first).contains("Bcc: quiet@x.example"),
            second -> assertThat(second).contains("A blind copy becomes visible"),
            third -> assertThat(third).contains("a draft that you wrote"));
  }

  @Test
  void theTwentySixthReplacedDraftReachesTheOwnerAndCanBeUndone() {
    JsonNode draft = mail.call("create_draft", Map.of("subject", "Version 0"));
    for (int version = 1; version <= 25; version++) {
      draft = mail.call("update_draft", with(ref(draft), "subject", "Version " + version));
    }
    assertThat(questions).isEmpty();

    JsonNode blank = mail.call("update_draft", with(ref(draft), "clear", "subject"));
    mail.call("undo", Map.of("undo_id", blank.get("undo_id"), "confirmed", true));

    assertThat(questions).singleElement().asString().contains("more than 25");
    assertThat(
            mail.call("search_mail", Map.of("query", "in:drafts subject:Version"))
                .findValuesAsText("subject"))
        .containsExactly("Version 25");
  }
}
