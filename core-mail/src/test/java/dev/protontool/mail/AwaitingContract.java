package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestEvent;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.Intent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

interface AwaitingContract extends MailFixture {
  String ADA = "ada@sender.example";
  String BOB = "bob@work.example";

  default TestLetter toOwner(String subject, String from) {
    return about(subject).from("Someone", from).header("To", owner());
  }

  default TestLetter fromOwner(String subject, String to) {
    return about(subject).from("Me", owner()).header("To", to);
  }

  default List<String> awaiting(String whom) {
    return found(Search.builder().query("is:awaiting-" + whom));
  }

  @Test
  default void onlyTheOwnersMessageToThatPersonAnswers() {
    Placed asked = deliver("INBOX", 1, toOwner("Quote", ADA).id("q"));
    deliver("Sent", 2, fromOwner("Fwd: Quote", owner()).answering("q"));
    deliver("Sent", 3, fromOwner("Re: Quote", "kim@work.example").answering("q"));
    account().setFlag(asked, "\\Answered", true);
    deliver(
        "INBOX",
        4,
        toOwner("Re: Quote", BOB).header("To", ADA).header("Cc", owner()).id("c").answering("q"));
    deliver(
        "INBOX",
        5,
        toOwner("Re: Quote", ADA).header("To", BOB).header("Cc", owner()).id("t").answering("c"));

    assertThat(awaiting("me")).containsExactly("Quote");

    deliver("INBOX", 6, toOwner("Any news", ADA).id("n").answering("t"));
    assertThat(awaiting("me")).containsExactly("Any news");

    deliver(
        "Sent",
        7,
        fromOwner("Re: Any news", BOB).header("Cc", "ADA@sender.example").answering("c"));
    assertThat(awaiting("me")).isEmpty();
  }

  @Test
  default void aContactFormAwaitsAnAnswerToItsVisitor() {
    deliver(
        "INBOX",
        1,
        toOwner("Robot form", "noreply@site.example")
            .header("Reply-To", ADA)
            .header("Auto-Submitted", "auto-generated")
            .id("f"));
    deliver("INBOX", 2, toOwner("Own form", owner()).header("Reply-To", BOB));
    deliver(
        "INBOX",
        3,
        toOwner("Receipt", "noreply@shop.example").header("Reply-To", "lisa@mail.shop.example"));
    deliver(
        "INBOX",
        4,
        toOwner("Parcel", "noreply@post.example").header("Reply-To", "support@shop.example"));

    assertThat(awaiting("me")).containsExactly("Own form", "Robot form");

    deliver("Sent", 5, fromOwner("Re: Robot form", ADA).answering("f"));
    deliver("Sent", 6, fromOwner("Re: Own form", BOB));
    assertThat(awaiting("me")).isEmpty();
  }

  @Test
  default void archivingSettlesAThreadUntilNewMailComes() {
    deliver("Archive", 1, toOwner("Lease", ADA).id("l"));
    deliver("Archive", 2, toOwner("Roof", ADA).id("r"));
    deliver(
        "INBOX", 3, toOwner("Away", BOB).answering("r").header("Auto-Submitted", "auto-replied"));
    assertThat(awaiting("me")).isEmpty();

    deliver("INBOX", 4, toOwner("Re: Lease", ADA).answering("l"));
    deliver("INBOX", 5, toOwner("Re: Roof", BOB).header("To", ADA).answering("r"));
    assertThat(awaiting("me")).containsExactly("Re: Lease", "Roof");
  }

  @Test
  default void passingOnAQuestionOfOnesOwnDoesNotAnswerIt() {
    deliver("Sent", 1, fromOwner("Price", ADA).id("p"));
    deliver("Sent", 2, fromOwner("Fwd: Price", BOB).id("f").answering("p"));
    deliver("INBOX", 3, toOwner("Re: Fwd: Price", BOB).answering("f"));
    assertThat(awaiting("them")).containsExactly("Price");

    deliver("INBOX", 4, toOwner("Re: Price", ADA).answering("p"));
    assertThat(awaiting("them")).isEmpty();
  }

  @Test
  default void calendarRepliesAndCancellationsAwaitNobodyAndAreNoInvitations() {
    deliver(
        "INBOX",
        1,
        TestEvent.of("a", "20260706T090000Z").in(toOwner("Invitation", ADA), "REQUEST"));
    deliver(
        "INBOX",
        2,
        TestEvent.of("b", "20260706T090000Z").in(toOwner("Accepted by Bob", BOB), "REPLY"));
    deliver(
        "INBOX", 3, TestEvent.of("c", "20260706T090000Z").in(toOwner("Cancelled", ADA), "CANCEL"));
    deliver(
        "Sent",
        4,
        TestEvent.of("d", "20260706T090000Z").in(fromOwner("Accepted by me", ADA), "REPLY"));
    deliver("INBOX", 5, toOwner("Damaged", ADA).file("a.ics", "text/calendar", new byte[] {1}));

    assertThat(awaiting("me")).containsExactly("Damaged", "Invitation");
    assertThat(awaiting("them")).isEmpty();
    assertThat(found(Search.builder().query("is:invite"))).containsExactly("Invitation");
    assertThat(found(Search.builder().query("-is:invite"))).hasSize(4);
  }

  @Test
  default void whatAnotherProcessHasJustAnsweredAwaitsNoLonger() throws IOException {
    MessageRef answered = exact(deliver("INBOX", 1, toOwner("Secret plan", ADA).id("plan")));
    MessageRef forwarded = exact(deliver("INBOX", 2, toOwner("Passed on", ADA)));
    assertThat(awaiting("me")).hasSize(2);

    Mail other = restarted(Map.of());
    other.reply(ReplyRequest.of(answered, "Agreed").build(), Route.SEND, Intent.CONFIRMED);
    other.forward(
        ForwardRequest.of(forwarded, List.of(owner())).build(), Route.SEND, Intent.CONFIRMED);

    assertThat(awaiting("me")).containsExactly("Passed on");
    assertThat(Files.readString(home().resolve("state.json")))
        .contains("recent_answers")
        .doesNotContain("Secret", "Agreed", "plan@", ADA);
  }
}
