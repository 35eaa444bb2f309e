package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnoozeTest extends LaterFixture {
  private static final String LATER = "Folders/Later";

  @Test
  void itKeepsLabelsAndStarThroughAResyncThatIsStillFillingWhenItFallsDue() {
    String bill = arrives(about("bill"));
    bridge().addLabel(bill, "Labels/Home");
    bridge().setFlag(bill, "\\Flagged", true);
    bridge().setFlag(bill, "\\Seen", true);
    Ordered order = later.snooze(inInbox(bill), "2027-01-11 9:00", CONFIRMED).result();
    assertThat(order.when()).isEqualTo("Monday 11 January 2027, 09:00 Europe/Berlin (UTC+01:00)");

    pass(10 * 24 * 60);
    bridge().resyncGradually();
    assertThat(later.runDue().woken()).isZero();
    assertThat(only().state()).isEqualTo(StandingOrder.State.OVERDUE);
    pass(600);
    bridge().refill(10);

    assertThat(later.runDue().woken()).isEqualTo(1);
    assertThat(placesOf(bill)).containsExactlyInAnyOrder("INBOX", "Labels/Home", "Starred");
    assertThat(bridge().flags(bill)).doesNotContain("\\Seen");
  }

  @Test
  void aReplyWakesOnlyItsOwnThreadAndAnAutomaticOneOrTheOwnersWakesNothing() {
    String trip = arrives(about("trip").id("trip").header("References", "<first@sender.example>"));
    String bill = arrives(about("bill").id("bill"));
    arrives(about("Re: bill").answering("bill"));
    later.snooze(inInbox(trip, bill), in(6000), CONFIRMED);
    pass(5);
    arrives(about("Re: trip").answering("trip").header("Auto-Submitted", "auto-replied"));
    arrives("Sent", about("Re: trip").from("Me", owner()).answering("trip"));
    arrives("Spam", about("Re: trip").answering("trip"));
    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);

    arrives("Archive", about("New plans").header("References", "<first@sender.example>"));

    assertThat(later.runDue().woken()).isEqualTo(1);
    assertThat(placesOf(trip)).containsExactly("INBOX");
    assertThat(subjects(only().messages())).containsExactly("bill");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mailThatTheOwnerHasMovedIsLeftAlone(boolean resync) {
    String bill = arrives(about("bill"));
    later.snooze(inInbox(bill), in(60), CONFIRMED);
    bridge().setFlag(bill, "\\Seen", true);
    bridge().move(bill, "Archive");
    if (resync) {
      bridge().resync();
    }
    assertThat(only().why()).contains("left alone");
    pass(61);

    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(placesOf(bill)).containsExactly("Archive");
    assertThat(bridge().flags(bill)).contains("\\Seen");
    assertThat(later.pending().pending()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void renamingOrDeletingLaterStrandsNothing(boolean deleted) {
    String bill = arrives(about("bill"));
    later.snooze(inInbox(bill), in(60), CONFIRMED);
    if (deleted) {
      bridge().deleteMailbox(LATER);
    } else {
      bridge().renameMailbox(LATER, "Folders/Soon");
    }
    pass(61);

    assertThat(later.runDue().woken()).isEqualTo(1);
    assertThat(placesOf(bill)).containsExactly("INBOX");
  }

  @Test
  void snoozingAgainSetsTheNewTimeAndCancellingBringsTheMailBackAsItIs() {
    String bill = arrives(about("bill"));
    bridge().setFlag(bill, "\\Seen", true);
    later.snooze(inInbox(bill), in(60), CONFIRMED);
    String id = later.snooze(refsIn(LATER, bill), in(600), CONFIRMED).result().id();
    arrives(LATER, about("put here by hand"));
    pass(61);
    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(only().id()).isEqualTo(id);
    assertThat(later.pending().notes()).anyMatch(note -> note.contains("holds 1 message"));

    assertThat(later.cancel(id, Intent.UNCONFIRMED).result().cancelled()).isTrue();

    assertThat(placesOf(bill)).containsExactly("INBOX");
    assertThat(bridge().flags(bill)).contains("\\Seen");
    failure(ErrorCode.NOT_FOUND, () -> later.cancel(id, CONFIRMED));
  }

  @Test
  void aTighterModeOrLimitOnlyPutsTheWakeOff() throws IOException {
    String one = arrives(about("one"));
    String two = arrives(about("two"));
    later.snooze(inInbox(one, two), in(90), CONFIRMED);
    pass(91);
    Later readonly = process("PROTON_MODE", "readonly").later();

    assertThat(readonly.runDue().held()).isEqualTo(1);
    assertThat(readonly.runDue().held()).isZero();
    assertThat(only().why()).contains("PROTON_MODE");
    assertThat(audit()).containsOnlyOnce("\"refused\"");

    Later limited = process("PROTON_RATE_WRITE_PER_HOUR", "1").later();
    assertThat(limited.runDue().woken()).isEqualTo(1);
    assertThat(limited.runDue().trouble()).contains("PROTON_RATE_WRITE_PER_HOUR");
    pass(61);
    assertThat(limited.runDue().woken()).isEqualTo(1);
    assertThat(bridge().ids("INBOX")).containsExactlyInAnyOrder(one, two);
  }

  @Test
  void anOutageOfAnyLengthIsWaitedOutAndTheListStillAnswers() {
    String bill = arrives(about("bill"));
    later.snooze(inInbox(bill), in(60), CONFIRMED);
    bridge().faults().stopListening();
    bridge().faults().dropConnections();
    for (int day = 0; day < 6; day++) {
      pass(24 * 60);
      assertThat(later.runDue().trouble()).isNotNull();
    }
    assertThat(only().state()).isEqualTo(StandingOrder.State.OVERDUE);
    assertThat(later.pending().lastRun().toInstant()).isEqualTo(now);
    bridge().faults().resumeListening();

    assertThat(process().later().runDue()).isEqualTo(new WorkDone(1, 0, 0, 0, 0, null));
  }

  @Test
  void afterThreeRefusedLoginsItRestsSoAsNotToLockTheAccount() {
    later.snooze(inInbox(arrives(about("bill"))), in(1), CONFIRMED);
    pass(2);
    bridge().counters().reset();
    for (int run = 0; run < 6; run++) {
      assertThat(process("PROTON_BRIDGE_PASSWORD", "old").later().runDue().trouble())
          .contains("refused the login");
    }
    assertThat(bridge().counters().commands("STARTTLS")).isEqualTo(3);

    pass(16);
    process("PROTON_BRIDGE_PASSWORD", "old").later().runDue();
    assertThat(bridge().counters().commands("STARTTLS")).isEqualTo(4);
    assertThat(later.runDue().woken()).as("by a process whose login works").isEqualTo(1);
  }

  @Test
  void aProcessThatCannotSeeLaterLeavesTheSnoozeToOneThatCan() {
    later.snooze(inInbox(arrives(about("bill"))), in(1), CONFIRMED);
    Later hiding = process("PROTON_HIDDEN_FOLDERS", "Later").later();
    for (int week = 0; week < 2; week++) {
      pass(7 * 24 * 60);
      assertThat(hiding.runDue().woken()).isZero();
    }

    assertThat(later.runDue().woken()).isEqualTo(1);
  }

  @Test
  void aPreviewOrARefusalOrdersNothing() {
    String bill = arrives(about("bill"));
    String sent = arrives("Sent", about("mine").from("Me", owner()));

    assertThat(later.snooze(inInbox(bill), in(60), Intent.PREVIEW).preview().action())
        .isEqualTo("snooze until Thursday 7 January 2027, 13:00 Europe/Berlin (UTC+01:00)");
    failure(ErrorCode.BAD_ARGUMENT, () -> later.snooze(refsIn("Sent", sent), in(60), CONFIRMED));
    failure(
        ErrorCode.NOT_PERMITTED,
        () -> process("PROTON_MODE", "readonly").later().snooze(inInbox(bill), in(60), CONFIRMED));

    assertThat(placesOf(bill)).containsExactly("INBOX");
    assertThat(later.pending().pending()).isEmpty();
  }
}
