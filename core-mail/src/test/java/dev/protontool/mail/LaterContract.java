package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Intent;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Snoozes, scheduled mail, reminders and rules, on any server. */
interface LaterContract extends MailFixture {
  private static String inHours(int hours) {
    return Instant.now().plus(Duration.ofHours(hours)).toString();
  }

  /** Another process, so many hours from now. */
  private Later after(int hours) {
    return restarted(Map.of(), Clock.offset(Clock.systemUTC(), Duration.ofHours(hours))).later();
  }

  private Placed arrives(TestLetter letter) {
    return account().deliver("INBOX", Instant.now().plusSeconds(60), letter.bytes());
  }

  @Test
  default void snoozedMailComesBackUnreadAtItsTimeAndNotBefore() {
    Placed bill = deliver("INBOX", 0, about("bill"));
    account().setFlag(bill, "\\Seen", true);

    Ordered order = mail().later().snooze(refs(bill), inHours(2), Intent.UNCONFIRMED).result();

    assertThat(order.notes()).singleElement().asString().contains("service install");
    assertThat(after(1).runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(account().holding("bill")).singleElement().asString().endsWith("Later");
    assertThat(after(3).runDue().woken()).isEqualTo(1);
    assertThat(account().holding("bill")).containsExactly("INBOX");
    assertThat(found(Search.builder().unreadOnly(true))).containsExactly("bill");
    assertThat(mail().later().pending().pending()).isEmpty();
  }

  @Test
  default void scheduledMailWaitsAsADraftAndGoesOnce() throws Exception {
    Letter letter =
        Letter.builder()
            .to(List.of("sam@other.example"))
            .bcc(List.of("kim@other.example"))
            .subject("plans")
            .body("Grüße")
            .attach(List.of(attachable("plan.txt", "Soup")))
            .build();

    mail().later().send(letter, Timing.sendAt(inHours(2)), CONFIRMED);

    assertThat(after(1).runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(account().holding("plans")).containsExactly("Drafts");
    assertThat(after(3).runDue().sent()).isEqualTo(1);
    assertThat(after(4).runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(recipients()).containsExactlyInAnyOrder("sam@other.example", "kim@other.example");
    assertThat(Delivered.by(account()).text("text/plain")).startsWith("Grüße");
    assertThat(Delivered.by(account()).fileNames()).containsExactly("plan.txt");
    assertThat(account().holding("plans")).contains("Sent").doesNotContain("Drafts");
  }

  @Test
  default void aDraftWhoseWordsAloneWereChangedElsewhereIsHeld() {
    Letter letter = Letter.builder().to(List.of("sam@other.example")).body("Yes").build();
    MessageRef draft =
        mail().later().send(letter, Timing.sendAt(inHours(2)), CONFIRMED).result().draft();
    Instant saved = mail().later().pending().pending().get(0).messages().get(0).date().toInstant();
    String raw = account().raw(placed(draft));
    account().destroy(placed(draft));
    String edited = raw.substring(0, raw.indexOf("\r\n\r\n")) + "\r\n\r\nTm8u\r\n";
    account().deliver("Drafts", saved, edited.getBytes(UTF_8));

    assertThat(after(3).runDue().held()).isEqualTo(1);
    assertThat(recipients()).isEmpty();
  }

  @Test
  default void sentMailThatNobodyAnswersIsStarredAndListedAsDue() {
    Letter letter = Letter.builder().to(List.of("sam@other.example")).subject("offer").build();
    mail().later().send(letter, Timing.remindAt(inHours(2)), CONFIRMED);
    assertThat(account().holding("offer")).containsExactly("Sent");

    assertThat(after(3).runDue().reminded()).isEqualTo(1);

    StandingOrder due = mail().later().pending().pending().get(0);
    assertThat(due.state()).isEqualTo(StandingOrder.State.DUE);
    assertThat(due.messages()).singleElement().matches(Row::flagged);
  }

  @Test
  default void aRuleFilesEachArrivalOnceAndItsRunCanBeUndone() {
    String news = account().folder("News");
    deliver("INBOX", 0, about("weekly 1"));
    mail()
        .later()
        .createRule(
            MailRule.matching("subject:weekly").movingTo("News").marking(Mark.READ), CONFIRMED);
    arrives(about("weekly 2"));
    arrives(about("lunch"));

    assertThat(after(1).runDue().filed()).isEqualTo(1);

    assertThat(account().holding("weekly 2")).containsExactly(news);
    assertThat(found(Search.builder().unreadOnly(true))).containsExactly("lunch", "weekly 1");
    StandingOrder rule = mail().later().pending().pending().get(0);
    assertThat(rule.messages()).singleElement().matches(row -> !row.unread());
    mail().undo(rule.runs().get(0).undoId(), CONFIRMED);
    assertThat(after(2).runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(found(Search.builder().unreadOnly(true)))
        .containsExactlyInAnyOrder("lunch", "weekly 1", "weekly 2");
  }
}
