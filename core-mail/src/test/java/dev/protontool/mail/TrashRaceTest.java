package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.NaiveClient;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Another client changes Trash just before our MOVE, and Bridge hears from Proton late. */
class TrashRaceTest extends SandboxFixture {
  private static final int NEVER = Integer.MAX_VALUE;

  /** Each command after the MOVE takes a second. */
  private final AtomicInteger seconds = new AtomicInteger();

  private Mail mail;

  @BeforeEach
  void openWithAClockThatCommandsDrive() {
    Instant start = Instant.now();
    InstantSource driven = () -> start.plusSeconds(seconds.get());
    mail = restarted(Map.of("PROTON_MAX_BULK", "300"), driven.withZone(ZONE));
  }

  @ParameterizedTest
  @ValueSource(ints = {20, 250})
  void whatAnotherClientMovedFirstIsPutBackHoweverFullTrashIs(int inTrash) {
    IntStream.range(0, inTrash).forEach(n -> deliver("Trash", n, about("old")));
    MessageRefs refs = refs(deliver("INBOX", 0, about("victim")));
    mail.search(Search.builder().folder("Trash").build());
    beforeOurMove(NEVER, () -> others("MOVE", "INBOX", refs.uids()));

    Changed result = mail.move(refs, "Trash", CONFIRMED).result();

    assertThat(account().holding("victim")).containsExactly("Trash");
    assertThat(result.notes()).singleElement().asString().contains("was put back");
  }

  @Test
  void everyVictimIsAwaitedThoughTheyLeaveOneAtATimeAfterALatePoll() {
    IntStream.range(0, 200).forEach(n -> deliver("INBOX", n, about("deal " + n)));
    Plan plan = mail.bulk().plan(Job.moveTo("Trash"), Search.builder().query("in:inbox").build());
    beforeOurMove(
        70,
        () ->
            others(
                "COPY", "INBOX", IntStream.rangeClosed(1, 150).mapToObj(n -> (long) n).toList()));

    PlanResult result = mail.bulk().carryOut(plan.planId(), CONFIRMED).result();
    bridge().poll();

    assertThat(result).returns(200, PlanResult::done).returns(0, PlanResult::failed);
    assertThat(mail.search(Search.builder().folder("Trash").limit(1).build()).total())
        .isEqualTo(200);
    assertThat(bridge().allIds()).hasSize(200);
    assertThat(mail.undo(result.undoId(), CONFIRMED).result().done()).hasSize(200);
    bridge().poll();
    assertThat(bridge().ids("INBOX")).hasSize(200);
  }

  @Test
  void aStrangerThatPassesThroughTrashMakesNoSecondCopy() {
    Changed result =
        withAStrangerPassingThrough(30).move(onlyMessage(), "Trash", CONFIRMED).result();

    assertThat(account().holding("mine")).containsExactly("Trash");
    assertThat(result.notes()).isEmpty();
    assertThat(result.done()).hasSize(1);
  }

  @Test
  void withNoWordFromProtonTheOutcomeIsUnknownAndCanBeUndone() {
    MessageRefs refs = onlyMessage();

    failure(
        ErrorCode.OUTCOME_UNKNOWN,
        () -> withAStrangerPassingThrough(NEVER).move(refs, "Trash", CONFIRMED));

    assertThat(bridge().flags(bridge().ids("Trash").get(0))).isEmpty();
    mail.undo(null, CONFIRMED);
    assertThat(account().holding("mine")).containsExactly("INBOX");
  }

  @Test
  void aLookalikeThatArrivesInItsPlaceIsNotTakenForTheVictim() {
    MessageRefs refs = refs(deliver("INBOX", 0, about("aaa")));
    String lookalike = id(deliver("Archive", 0, about("bbb")));
    beforeOurMove(
        NEVER,
        () -> {
          others("MOVE", "INBOX", refs.uids());
          bridge().move(lookalike, "Trash");
        });

    mail.move(refs, "Trash", CONFIRMED);

    assertThat(account().holding("aaa")).containsExactly("Trash");
  }

  @Test
  void whatReachesTrashWhileTheChunkIsFetchedGetsNoCommand() {
    MessageRefs refs = onlyMessage();
    String id = bridge().allIds().get(0);
    AtomicBoolean copied = new AtomicBoolean();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (bridge().counters().sectionsSent().contains("") && !copied.getAndSet(true)) {
                others("COPY", "INBOX", refs.uids());
              }
            });

    assertThat(mail.move(refs, "Trash", CONFIRMED).result().done()).hasSize(1);

    assertThat(bridge().counters().commands("UID MOVE")).isZero();
    assertThat(bridge().exists(id)).isTrue();
  }

  @Test
  void mailThatTrashOnlyStillShowsIsNotCalledTrashed() {
    NaiveClient.copy(bridge(), "Trash", deliver("Trash", 0, about("back")).uid(), "INBOX");
    MessageRefs refs = refs(new Placed("INBOX", 1));

    failure(ErrorCode.OUTCOME_UNKNOWN, () -> mail.move(refs, "Trash", CONFIRMED));

    assertThat(account().holding("back")).containsExactly("INBOX");
    mail.move(refs, "Trash", CONFIRMED);
    assertThat(account().holding("back")).containsExactly("Trash");
  }

  @Test
  void aDraftThatIsPutBackIsStillADraft() {
    assertThat(homeAfterLossAndUndo("Drafts", about("x").from("Me", owner()))).isEqualTo("Drafts");
  }

  @Test
  void receivedMailWithNoReceivedLineDoesNotBecomeSentMail() {
    assertThat(homeAfterLossAndUndo("INBOX", about("x"))).isEqualTo("INBOX");
  }

  @Test
  void sentMailWithAReceivedLineStaysSentMail() {
    TestLetter sent = about("x").from("Me", owner()).header("Received", "by relay.example");

    assertThat(homeAfterLossAndUndo("Sent", sent)).isEqualTo("Sent");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Undisclosed", "a@one.example, b@two.example"})
  void mailThatBridgeWouldNotImportAsItIsComesBackToo(String from) {
    assertThat(homeAfterLossAndUndo("INBOX", about("x").header("From", from))).isEqualTo("INBOX");
  }

  @Test
  void soDoesMailThatWasSentAMomentAgo() {
    mail.send(
        Letter.builder().to(List.of("sam@other.example")).subject("x").body("Hi").build(),
        Route.SEND,
        CONFIRMED);
    bridge().poll();
    MessageRefs refs = refs(new Placed("Sent", bridge().uid("Sent", bridge().ids("Sent").get(0))));
    beforeOurMove(NEVER, () -> others("MOVE", "Sent", refs.uids()));

    mail.move(refs, "Trash", CONFIRMED);

    assertThat(account().holding("x")).containsExactly("Trash");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "MOVE", "COPY"})
  void ifTrashStripsTheStarUndoPutsItBack(String race) {
    bridge().letTrashStripStars();
    bridge().deliver(SandboxMessage.of("INBOX", START, about("x").bytes()).withFlags("\\Flagged"));
    MessageRefs refs = refs(new Placed("INBOX", 1));
    beforeOurMove(
        40,
        () -> {
          if (!race.isEmpty()) {
            others(race, "INBOX", refs.uids());
          }
        });

    mail.undo(mail.move(refs, "Trash", CONFIRMED).result().undoId(), CONFIRMED);

    assertThat(bridge().allIds())
        .singleElement()
        .satisfies(
            id ->
                assertThat(bridge().mailboxesOf(id))
                    .containsExactlyInAnyOrder("INBOX", "Starred", "All Mail"));
  }

  private String homeAfterLossAndUndo(String folder, TestLetter letter) {
    MessageRefs refs = refs(deliver(folder, 0, letter));
    beforeOurMove(NEVER, () -> others("MOVE", folder, refs.uids()));
    Changed result = mail.move(refs, "Trash", CONFIRMED).result();
    assertThat(result.notes()).hasSize(1);
    assertThat(account().holding("x")).containsExactly("Trash");
    mail.undo(result.undoId(), CONFIRMED);
    return String.join(" and ", account().holding("x"));
  }

  private MessageRefs onlyMessage() {
    return refs(deliver("INBOX", 0, about("mine")));
  }

  private Mail withAStrangerPassingThrough(int pollAfter) {
    String stranger = id(deliver("Archive", 5, about("stranger")));
    beforeOurMove(
        pollAfter,
        () -> {
          bridge().move(stranger, "Trash");
          bridge().move(stranger, "Archive");
        });
    return mail;
  }

  private void others(String verb, String source, List<Long> uids) {
    NaiveClient.transfer(bridge(), verb, source, uids, "Trash");
  }

  private void beforeOurMove(int pollAfter, Runnable otherClient) {
    AtomicBoolean begun = new AtomicBoolean();
    AtomicBoolean over = new AtomicBoolean();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (command.equals("UID MOVE") && !begun.getAndSet(true)) {
                otherClient.run();
                over.set(true);
              } else if (over.get() && seconds.incrementAndGet() == pollAfter) {
                bridge().beginPoll();
              }
            });
  }
}
