package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.shared.reset.StateReset;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class RulesTest extends LaterFixture {
  private static final String NEWS = "Folders/News";
  private static final MailRule WEEKLY = MailRule.matching("subject:weekly").movingTo("News");

  @BeforeEach
  void makeFolders() {
    bridge().createMailbox(NEWS);
    bridge().createMailbox("Labels/Read");
  }

  @Test
  void aPersonIsShownWhatItWouldHaveMatchedInNinetyDays() {
    arrives("Archive", about("weekly, too old"));
    pass(92 * 24 * 60);
    arrives(about("weekly 1"));
    arrives("Archive", about("weekly 2").from("Bank", "alerts@bank.example"));
    arrives("Spam", about("weekly pills"));

    process("PROTON_APPROVAL", "").later().createRule(WEEKLY.labelling("read"), CONFIRMED);

    assertThat(asked).hasSize(1);
    assertThat(asked.get(0).text())
        .contains(
            "subject:weekly",
            "apply Labels/Read, move to Folders/News",
            "90 days it would have matched: 2 messages",
            "1 from: alerts@bank.example");
    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
  }

  @Test
  void withoutAYesThereIsNoRuleAndOneThatNeverHadAYesStopsWhenApprovalIsOn() {
    Mail nobodyThere = restarted(Map.of("PROTON_APPROVAL", "new-recipients"), clock);
    failure(ErrorCode.APPROVAL_REQUIRED, () -> nobodyThere.later().createRule(WEEKLY, CONFIRMED));
    assertThat(later.pending().pending()).isEmpty();

    later.createRule(WEEKLY, CONFIRMED);
    String issue = arrives(about("weekly"));

    assertThat(nobodyThere.later().runDue().held()).isEqualTo(1);
    assertThat(placesOf(issue)).containsExactly("INBOX");
  }

  @Test
  void itCannotDiscardHideOrBeOneThatNeverActs() {
    Later hiding = process("PROTON_HIDDEN_FOLDERS", "News").later();
    for (String folder : List.of("Trash", "spam")) {
      failure(ErrorCode.NOT_PERMITTED, () -> later.createRule(WEEKLY.movingTo(folder), CONFIRMED));
    }
    failure(ErrorCode.NOT_FOUND, () -> hiding.createRule(WEEKLY, CONFIRMED));
    for (MailRule useless :
        List.of(
            WEEKLY.movingTo(null),
            WEEKLY.movingTo("Sent"),
            WEEKLY.movingTo("INBOX"),
            MailRule.matching("older_than:30d").movingTo("News"),
            MailRule.matching("in:archive").movingTo("News"))) {
      failure(ErrorCode.BAD_ARGUMENT, () -> later.createRule(useless, CONFIRMED));
    }
    later.createRule(WEEKLY, CONFIRMED);
    failure(ErrorCode.BAD_ARGUMENT, () -> later.createRule(WEEKLY, CONFIRMED));

    String issue = arrives(about("weekly"));
    assertThat(hiding.runDue().held()).isEqualTo(1);
    assertThat(placesOf(issue)).containsExactly("INBOX");
    assertThat(Json.of(hiding.pending())).doesNotContain("News");
    assertThat(later.runDue().filed()).isEqualTo(1);
    assertThat(only().state()).isEqualTo(StandingOrder.State.WAITING);
  }

  @Test
  void aFirstSyncIsNoArrival() {
    arrives(about("weekly 1"));
    pass(1);
    bridge().resyncGradually();
    later.createRule(WEEKLY, CONFIRMED);
    pass(1);
    bridge().refill(10);

    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
  }

  @Test
  void mailThatWasWokenUndoneOrMovedBackIsLeftInTheInbox() {
    later.createRule(WEEKLY, CONFIRMED);
    String movedBack = arrives(about("weekly 1"));
    String filtered = arrives("Archive", about("weekly 2"));
    assertThat(later.runDue().filed()).isEqualTo(1);
    bridge().move(movedBack, "INBOX");
    bridge().move(filtered, "INBOX");
    String undone = arrives(about("weekly 3"));
    mail().move(inInbox(undone), "Archive", CONFIRMED);
    mail().undo(null, CONFIRMED);
    String woken = arrives(about("weekly 4"));
    later.snooze(inInbox(woken), in(10), CONFIRMED);
    pass(11);

    assertThat(later.runDue()).isEqualTo(new WorkDone(1, 0, 0, 0, 0, null));
    bridge().resync();
    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(bridge().ids("INBOX")).containsExactlyInAnyOrder(movedBack, filtered, undone, woken);
  }

  @Test
  void rulesActInOrderUntilOneMovesAndANameIsNoAddress() {
    later.createRule(MailRule.matching("from:sender.example").labelling("Read"), CONFIRMED);
    later.createRule(WEEKLY, CONFIRMED);
    later.createRule(MailRule.matching("hello").marking(Mark.STAR), CONFIRMED);
    String issue = arrives(about("weekly"));
    String forged = arrives(about("urgent").from("ada@sender.example", "x@evil.example"));

    later.runDue();

    assertThat(placesOf(issue)).containsExactlyInAnyOrder(NEWS, "Labels/Read");
    assertThat(placesOf(forged)).containsExactlyInAnyOrder("INBOX", "Starred");
  }

  @Test
  void aBareUndoIsForTheLastChangeThatSomeoneAskedFor() {
    Mail mail = process();
    later.createRule(WEEKLY, CONFIRMED);
    String lunch = arrives(about("lunch"));
    mail.move(inInbox(lunch), "Archive", CONFIRMED);
    pass(1);
    String issue = arrives(about("weekly"));
    later.runDue();

    mail.undo(null, CONFIRMED);

    assertThat(placesOf(lunch)).containsExactly("INBOX");
    assertThat(placesOf(issue)).containsExactly(NEWS);
  }

  @Test
  void whileNothingArrivesARunOpensNoMailbox() {
    for (int each = 0; each < 30; each++) {
      bridge().createMailbox("Folders/Project " + each);
    }
    later.createRule(WEEKLY, CONFIRMED);
    bridge().counters().reset();

    process().later().runDue();

    assertThat(bridge().counters().commands("STATUS")).isPositive();
    assertThat(bridge().counters().commands("EXAMINE")).isZero();
    assertThat(bridge().counters().commands("STARTTLS")).isOne();
  }

  @Test
  void aDamagedRecordOfWhatWasSeenIsResetAndRefilesNothing() throws IOException {
    later.createRule(WEEKLY, CONFIRMED);
    String issue = arrives(about("weekly"));
    later.runDue();
    bridge().move(issue, "INBOX");
    try (Stream<Path> accounts = Files.list(home().resolve("later"))) {
      Files.writeString(accounts.findAny().orElseThrow().resolve("seen.json"), "{");
    }
    pass(1);
    assertThat(later.runDue().trouble()).contains("state reset");

    StateReset reset = new StateReset(Settings.load(Map.of("PROTON_TOOL_HOME", home().toString())));
    reset.remove(reset.toRemove());

    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    arrives(about("weekly"));
    assertThat(later.runDue().filed()).isOne();
  }

  @Test
  void aHundredArrivalsAreFiledOnceEachThroughRestartsAndAResync() throws Exception {
    fileThroughRestartsAndAResync(10);
  }

  @Test
  @Tag("thorough")
  void soAreAThousand() throws Exception {
    fileThroughRestartsAndAResync(100);
  }

  /** Each wave arrives in one second, with one Message-ID. Some of it the owner takes back. */
  private void fileThroughRestartsAndAResync(int wave) {
    later.createRule(WEEKLY.marking(Mark.READ), CONFIRMED);
    List<String> takenBack = new ArrayList<>();
    int filed = 0;
    for (int round = 0; round < 10; round++) {
      pass(10);
      List<String> ids = new ArrayList<>();
      for (int each = 0; each < wave; each++) {
        ids.add(arrives(about("weekly").id("same")));
      }
      if (round == 4) {
        bridge().resyncGradually();
        bridge().refill(wave / 2);
        filed += process().later().runDue().filed();
        bridge().refill(Integer.MAX_VALUE);
      }
      try (Mail restarted = process()) {
        filed += restarted.later().runDue().filed();
      }
      bridge().poll();
      bridge().move(ids.get(0), "INBOX");
      takenBack.add(ids.get(0));
    }

    assertThat(later.runDue()).isEqualTo(WorkDone.NOTHING);
    assertThat(filed).isEqualTo(10 * wave).isEqualTo(only().total());
    assertThat(bridge().ids("INBOX")).containsExactlyInAnyOrderElementsOf(takenBack);
    assertThat(bridge().ids(NEWS)).hasSize(10 * wave - 10);
  }

  @Test
  void moreArrivalsThanTheLimitAllowsAreFiledAsItMakesRoom() {
    Later limited = process("PROTON_RATE_WRITE_PER_HOUR", "3").later();
    limited.createRule(WEEKLY.marking(Mark.READ), CONFIRMED);
    pass(61);
    for (int each = 0; each < 5; each++) {
      arrives(about("weekly"));
    }

    assertThat(limited.runDue().filed()).isEqualTo(3);
    bridge().resync();
    pass(61);
    assertThat(limited.runDue().filed()).isEqualTo(2);
  }
}
