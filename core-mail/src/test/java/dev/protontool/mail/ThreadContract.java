package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

interface ThreadContract extends MailFixture {
  @Test
  default void aThreadIsGatheredFromEveryFolderOldestFirstEachOnce() {
    Placed last = deliver("INBOX", 3, about("New subject").id("c").answering("b"));
    Placed root = deliver("Archive", 1, about("Plan").id("a"));
    account().label(deliver("Sent", 2, about("Re: Plan").id("b").answering("a")), "Work");
    deliver("INBOX", 4, about("Plan").id("unrelated"));

    for (Placed start : List.of(root, last)) {
      List<Row> rows = mail().findThread(ref(start), false).messages();
      assertThat(subjects(rows)).containsExactly("Plan", "Re: Plan", "New subject");
      assertThat(rows)
          .extracting(row -> row.ref().folder())
          .containsExactly("Archive", "Sent", "INBOX");
    }
  }

  @Test
  default void referencesBridgeAParentThatIsMissing() {
    Placed root = deliver("INBOX", 1, about("Plan").id("a"));
    String references = "<a@sender.example> <lost@sender.example>";
    Placed late =
        deliver("INBOX", 3, about("Changed").answering("lost").header("References", references));
    deliver("INBOX", 4, about("Fwd: Plan").header("References", "<a@sender.example>"));
    deliver("INBOX", 5, about("Re: Plan").answering("another-thread"));

    for (Placed start : List.of(root, late)) {
      assertThat(subjects(mail().findThread(ref(start), false).messages()))
          .containsExactly("Plan", "Changed", "Fwd: Plan");
    }
  }

  @Test
  default void theSubjectJoinsOnlyAReplyWithoutHeadersAndOnlyToOneThread() {
    Placed june = deliver("INBOX", 1, about("Rechnung"));
    Placed july = deliver("INBOX", 2, about("Rechnung"));
    Placed reply = deliver("INBOX", 3, about("AW: Rechnung"));

    assertThat(mail().findThread(ref(june), false).messages()).hasSize(1);
    assertThat(mail().findThread(ref(reply), false).messages())
        .extracting(row -> row.ref().uid())
        .containsExactly(july.uid(), reply.uid());
    assertThat(mail().findThread(ref(july), false).messages()).hasSize(2);
  }

  @Test
  default void bySubjectEverythingThatMatchesComesWithItsThread() {
    deliver("INBOX", 1, about("会議の予定").id("a"));
    deliver("Archive", 2, about("会議の予定"));
    deliver("Sent", 3, about("Moved").answering("a"));
    deliver("INBOX", 4, about("Other"));

    assertThat(subjects(mail().findThreadBySubject("Re: 会議", false).messages()))
        .containsExactly("会議の予定", "会議の予定", "Moved");
    assertThat(mail().findThreadBySubject("nothing like it", false).messages()).isEmpty();
    failure(ErrorCode.BAD_ARGUMENT, () -> mail().findThreadBySubject("Re:", false));
  }

  @Test
  default void bodiesGiveWhatIsNewAndNoReplacedDraft() {
    String question = "Could you send the signed contract by Friday?";
    Placed root = deliver("INBOX", 1, about("Plan").id("a").text(question));
    Placed reply =
        deliver(
            "INBOX",
            2,
            about("RE: [EXTERNAL] AW: Plan")
                .html(
                    "<p>Here: <a href='https://click.example/"
                        + "c".repeat(90)
                        + "'>contract</a></p><p>On 1 July 2026, Ada wrote:</p><blockquote>"
                        + question
                        + "</blockquote>"));
    account().setFlag(deliver("Trash", 3, about("Re: Plan").answering("a")), "\\Draft", true);
    String brief = "Here: contract <click.example/…>\n[repeated text left out]";

    assertThat(mail().findThread(ref(root), true).messages())
        .extracting(Row::body)
        .containsExactly(question, brief);
    assertThat(mail().readMessage(ref(reply), 0, true).body()).isEqualTo(brief);
    account().destroy(root);
    assertThat(mail().readMessage(ref(reply), 0, true).body()).contains("> " + question);
  }

  @Test
  default void aLongBodyIsCutAndMarkedAndAShortOneIsNot() {
    Placed root = deliver("INBOX", 1, about("Log").id("a").text("word ".repeat(20_000)));
    deliver("INBOX", 2, about("Re: Log").answering("a").text("Thanks."));

    Conversation thread = mail().findThread(ref(root), true);

    assertThat(Json.of(thread))
        .hasSizeBetween(20_000, 30_000)
        .contains("[the rest left out", "Thanks.");
  }
}
