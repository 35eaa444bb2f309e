package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SendLaterTest extends LaterFixture {
  private static final String DEFAULT = "";

  private Posted schedule(Later by) {
    return by.send(toSam("plans").build(), Timing.sendAt(in(60)), CONFIRMED).result();
  }

  private void assertHeld(Later by, String why) {
    assertThat(by.runDue().held()).isEqualTo(1);
    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(only().state()).isEqualTo(StandingOrder.State.HELD);
    assertThat(only().why()).contains(why);
  }

  @Test
  void aPersonApprovesItNowWithItsTimeAndNobodyIsAskedWhenItGoes() throws IOException {
    Later asking = process("PROTON_APPROVAL", DEFAULT).later();

    Timed timed = schedule(asking).timed();

    assertThat(asked).hasSize(1);
    assertThat(asked.get(0).text().replace("\n  | ", ""))
        .contains(SAM, "When: Thursday 7 January 2027, 13:00 Europe/Berlin", "must be awake");
    try (Stream<Path> files = Files.walk(home())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(new String(Files.readAllBytes(file), UTF_8)).doesNotContain("The words of");
      }
    }
    bridge().counters().reset();
    pass(59);
    assertThat(process().later().runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(bridge().counters().commands()).isZero();

    pass(1);
    assertThat(asking.runDue().sent()).isEqualTo(1);
    assertThat(asked).hasSize(1);
    assertThat(recipients()).containsExactly(SAM);
    assertThat(audit()).contains("\"order\":\"" + timed.id() + "\"");
    assertThat(failure(ErrorCode.NOT_FOUND, () -> later.cancel(timed.id(), CONFIRMED)))
        .hasMessageContaining("too late");
  }

  @Test
  void aYesForOneTimeIsNoYesForAnotherOrForNow() {
    List<CompletableFuture<Approver.Answer>> open = new CopyOnWriteArrayList<>();
    Mail slow =
        restarted(
            Map.of("PROTON_APPROVAL", DEFAULT, "PROTON_APPROVAL_WAIT_SECONDS", "1"),
            Approver.of(
                question -> {
                  open.add(
                      open.isEmpty()
                          ? new CompletableFuture<>()
                          : CompletableFuture.completedFuture(Approver.Answer.UNANSWERED));
                  return open.get(open.size() - 1);
                }),
            clock);
    failure(ErrorCode.APPROVAL_REQUIRED, () -> schedule(slow.later()));
    open.get(0).complete(Approver.Answer.YES);
    Letter same = toSam("plans").build();

    failure(ErrorCode.APPROVAL_REQUIRED, () -> slow.send(same, Route.SEND, CONFIRMED));
    failure(
        ErrorCode.APPROVAL_REQUIRED,
        () -> slow.later().send(same, Timing.sendAt(in(61)), CONFIRMED));
    assertThat(schedule(slow.later()).timed().id()).isEqualTo(only().id());
  }

  @Test
  void aReplyKeepsItsThreadAndItsTaggedSenderThroughAResync() {
    String asks = arrives(about("lunch").id("lunch"));
    MessageRef ref =
        new MessageRef("INBOX", bridge().uid("INBOX", asks), bridge().uidValidity("INBOX"));
    String tagged = owner().replace("@", "+food@");
    later = process("PROTON_ALLOWED_SENDERS", tagged).later();
    later.reply(
        ReplyRequest.of(ref, "From noon, then").fromAddress(tagged).build(),
        Timing.sendAt(in(60)),
        CONFIRMED);
    pass(61);
    bridge().resyncGradually();
    assertThat(later.runDue().trouble()).contains("syncing");
    bridge().refill(10);

    assertThat(later.runDue().sent()).isEqualTo(1);
    assertThat(bridge().deliveries().get(0).raw())
        .contains("In-Reply-To: <lunch@sender.example>", tagged, "From noon, then");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDraftThatWasEditedOrDeletedIsHeld(boolean deleted) {
    MessageRef draft = schedule(later).draft();
    if (deleted) {
      mail().deleteDraft(draft, CONFIRMED);
    } else {
      mail().updateDraft(draft, Letter.builder().body("Other words").build(), CONFIRMED);
    }
    assertThat(only().why()).contains("will be held");
    pass(61);

    assertHeld(later, "edited");
    assertThat(recipients()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "PROTON_MODE, organise, PROTON_MODE",
    "PROTON_APPROVAL, all, approval",
    "PROTON_ALLOWED_RECIPIENTS, kim@other.example, approval"
  })
  void rulesThatHaveTightenedHoldIt(String key, String value, String why) {
    schedule(process("PROTON_APPROVAL", DEFAULT, "PROTON_ALLOWED_RECIPIENTS", SAM).later());
    pass(61);

    assertHeld(process("PROTON_APPROVAL", DEFAULT, key, value).later(), why);
    assertThat(asked).isEmpty();
    assertThat(recipients()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {720, 721})
  void itGoesUpToTwelveHoursLate(int minutes) {
    schedule(later);
    pass(60 + minutes);

    if (minutes == 720) {
      assertThat(later.runDue().sent()).isEqualTo(1);
    } else {
      assertHeld(later, "12 hours");
      assertThat(account().holding("plans")).containsExactly("Drafts");
    }
  }

  @Test
  void whatSurelyDidNotLeaveIsTriedAgainAndAnUnclearOutcomeNever() {
    String id = schedule(later).timed().id();
    pass(61);
    bridge().faults().dropOn("SMTP RCPT", 1);
    assertThat(later.runDue().trouble()).contains("nothing was sent");
    bridge().faults().dropAfter("SMTP DATA", 1);

    assertHeld(later, "may have been sent");

    assertThat(recipients()).containsExactly(SAM);
    assertThat(later.cancel(id, CONFIRMED).result().notes().get(0)).contains("may have been sent");
  }

  @Test
  void theLimitCountsWhenItGoesAndIsWaitedOut() {
    Mail limited = process("PROTON_RATE_SEND_PER_HOUR", "1");
    limited.later().send(toSam("plans").build(), Timing.sendAt(in(120)), CONFIRMED);
    pass(119);
    limited.send(toSam("other").build(), Route.SEND, CONFIRMED);
    pass(2);

    assertThat(limited.later().runDue().trouble()).contains("PROTON_RATE_SEND_PER_HOUR");
    pass(60);
    assertThat(limited.later().runDue().sent()).isEqualTo(1);
  }

  @Test
  void aRepeatedCallIsRefusedANewTimeReplacesTheOldAndACancelNeedsNoServer() {
    MessageRef draft = schedule(later).draft();
    failure(ErrorCode.DUPLICATE_SEND, () -> schedule(later));
    String id = later.sendDraft(draft, Timing.sendAt(in(90)), CONFIRMED).result().timed().id();
    assertThat(only().id()).isEqualTo(id);
    bridge().counters().reset();

    later.cancel(id, Intent.UNCONFIRMED);
    pass(100);

    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(bridge().counters().commands()).isZero();
    assertThat(account().holding("plans")).containsExactly("Drafts");
  }

  @Test
  void severalDraftsShareOneQuestionAndEachIsItsOwnOrder() {
    List<Long> uids =
        Stream.of("one", "two")
            .map(name -> mail().createDraft(toSam(name).build(), CONFIRMED).result().draft().uid())
            .toList();
    MessageRefs drafts = new MessageRefs("Drafts", uids, bridge().uidValidity("Drafts"));
    Later asking = process("PROTON_APPROVAL", DEFAULT).later();

    SentDrafts result = asking.sendDrafts(drafts, Timing.sendAt(in(60)), CONFIRMED).result();

    assertThat(result.sent()).isEmpty();
    assertThat(asked).singleElement().matches(question -> question.text().contains("When: "));
    later.cancel(result.scheduled().get(0).timed().id(), CONFIRMED);
    pass(61);
    assertThat(asking.runDue().sent()).isEqualTo(1);
    assertThat(account().holding("one")).containsExactly("Drafts");
  }

  @Test
  void onlyARecipientsOwnAnswerInTheThreadSparesAReminder() {
    // The stand-in dates its Sent copies by the real clock.
    now = Instant.now();
    Map<String, String> ids = new HashMap<>();
    for (String subject : List.of("answered", "headless", "away", "stranger", "elsewhere")) {
      Posted sent = later.send(toSam(subject).build(), Timing.remindAt(in(60)), CONFIRMED).result();
      ids.put(subject, sent.messageId());
    }
    pass(30);
    arrives("Archive", about("Yes").from("Sam", SAM).header("In-Reply-To", ids.get("answered")));
    arrives(about("Re: headless").from("Sam", SAM));
    arrives(
        about("Re: away")
            .from("Sam", SAM)
            .header("In-Reply-To", ids.get("away"))
            .header("Auto-Submitted", "auto-replied"));
    arrives(about("Re: stranger").header("In-Reply-To", ids.get("stranger")));
    arrives(about("Re: elsewhere").from("Sam", SAM).answering("another"));
    pass(31);

    assertThat(later.runDue().reminded()).isEqualTo(3);

    assertThat(found(Search.builder().folder("Sent").flaggedOnly(true)))
        .containsExactlyInAnyOrder("away", "stranger", "elsewhere");
    assertThat(later.pending().pending())
        .hasSize(3)
        .allMatch(order -> order.state() == StandingOrder.State.DUE);
  }

  @Test
  @DisabledOnOs({OS.WINDOWS, OS.MAC})
  void scheduledMailGetsItsReminderOnceItHasGoneAndTheDesktopIsTold() throws IOException {
    Path desktop =
        Files.writeString(folder.resolve("notify-send"), "#!/bin/sh\necho \"$*\" >>\"$0.log\"\n");
    assertThat(desktop.toFile().setExecutable(true)).isTrue();
    later = process("PATH", folder.toString()).later();
    now = Instant.now();
    failure(
        ErrorCode.BAD_ARGUMENT,
        () -> later.send(toSam("plans").build(), new Timing(in(60), in(30)), CONFIRMED));
    later.send(toSam("plans").build(), new Timing(in(1), in(120)), CONFIRMED);
    pass(2);
    assertThat(later.runDue().sent()).isEqualTo(1);
    assertThat(only().kind()).isEqualTo(StandingOrder.Kind.REMINDER);

    pass(120);
    assertThat(later.runDue().reminded()).isEqualTo(1);
    later.runDue();
    assertThat(folder.resolve("notify-send.log"))
        .content(UTF_8)
        .containsOnlyOnce("No answer yet " + SAM + ": plans");
  }
}
