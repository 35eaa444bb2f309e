package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.NaiveClient;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Another client acts between our commands, and most often just before the one that matters. */
class RaceTest extends SandboxFixture {
  private static final List<String> TARGETS = List.of("Trash", "Trash", "Trash", "Archive", "Spam");

  /** Commands move this clock on, so a wait for Bridge's poll takes no real time. */
  private final AtomicInteger seconds = new AtomicInteger();

  private Mail driven;

  @BeforeEach
  void openWithAClockThatCommandsDrive() {
    Instant start = Instant.now();
    InstantSource clock = () -> start.plusSeconds(seconds.get());
    driven = restarted(Map.of(), clock.withZone(ZONE));
  }

  @Override
  public Mail mail() {
    return driven;
  }

  @Test
  void fiftySeededRacesLoseNoMessageLabelOrFlag() {
    fiftyRaces(0);
  }

  @Tag("thorough")
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19})
  void norDoTheRestOfAThousand(int seed) {
    fiftyRaces(seed);
  }

  private void fiftyRaces(int seed) {
    Random random = new Random(seed);
    if (seed % 2 == 1) {
      bridge().letTrashStripStars();
    }
    int putBack = 0;
    for (int race = 0; race < 50; race++) {
      putBack += race(random);
      bridge().allIds().forEach(bridge()::destroy);
      bridge().poll();
    }
    assertThat(putBack).as("races that Bridge lost").isGreaterThan(5);
  }

  @Test
  void aPollJustBeforeTheCountMakesNoSecondCopyOfABystander() {
    MessageRefs refs =
        refs(deliver("INBOX", 1, about("victim")), deliver("INBOX", 2, about("bystander")));
    raceOurMoveThenPollBefore(
        "STATUS", () -> NaiveClient.copy(bridge(), "INBOX", refs.uids().get(0), "Trash"));

    mail().move(refs, "Trash", CONFIRMED);

    assertThat(Stream.of("victim", "bystander").map(account()::holding))
        .containsOnly(List.of("Trash"));
  }

  @Test
  void aStarredVictimIsStoredAnewIfThePollComesJustBeforeItIsFiledAgain() {
    bridge().letTrashStripStars();
    String id =
        bridge()
            .deliver(
                SandboxMessage.of("INBOX", START, about("victim").bytes()).withFlags("\\Flagged"));
    MessageRefs refs =
        new MessageRefs("INBOX", List.of(bridge().uid("INBOX", id)), bridge().uidValidity("INBOX"));
    raceOurMoveThenPollBefore("UID COPY", () -> bridge().move(id, "Trash"));

    mail().move(refs, "Trash", CONFIRMED);

    bridge().poll();
    assertThat(bridge().allIds()).hasSize(1);
    assertThat(account().holding("victim")).containsOnlyOnce("Trash");
  }

  private void raceOurMoveThenPollBefore(String later, Runnable otherClient) {
    AtomicBoolean moved = new AtomicBoolean();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              seconds.addAndGet(10);
              if (command.equals("UID MOVE") && !moved.getAndSet(true)) {
                otherClient.run();
              } else if (moved.get() && command.equals(later)) {
                bridge().poll();
              }
            });
  }

  /** Gives the number of messages that had to be put back. */
  private int race(Random random) {
    List<SandboxMessage> messages =
        IntStream.range(0, 1 + random.nextInt(3)).mapToObj(n -> some(n, random)).toList();
    List<String> ids = messages.stream().map(bridge()::deliver).toList();
    List<String> before = state();
    MessageRefs refs =
        new MessageRefs(
            "INBOX",
            ids.stream().map(id -> bridge().uid("INBOX", id)).toList(),
            bridge().uidValidity("INBOX"));
    String target = TARGETS.get(random.nextInt(TARGETS.size()));
    int victim = random.nextInt(ids.size());
    boolean byCopy = random.nextInt(4) == 0;
    AtomicInteger countdown =
        new AtomicInteger(random.nextBoolean() ? 1000 : 1 + random.nextInt(60));
    AtomicBoolean acted = new AtomicBoolean();
    AtomicBoolean moved = new AtomicBoolean();
    AtomicBoolean whileMoving = new AtomicBoolean();
    AtomicInteger untilPoll = new AtomicInteger(5 + random.nextInt(36));
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              seconds.addAndGet(untilPoll.get() > 0 ? 1 : 15);
              moved.compareAndSet(false, command.equals("UID MOVE"));
              if ((countdown.decrementAndGet() == 0 || command.equals("UID MOVE"))
                  && !acted.getAndSet(true)) {
                whileMoving.set(moved.get());
                if (byCopy) {
                  NaiveClient.copy(bridge(), "INBOX", refs.uids().get(victim), target);
                } else {
                  bridge().move(ids.get(victim), target);
                }
              } else if (moved.get() && untilPoll.decrementAndGet() == 0) {
                bridge().beginPoll();
              }
            });

    Changed result;
    try {
      result = mail().move(refs, target, CONFIRMED).result();
    } catch (ToolException e) {
      assertThat(e.code()).as(e.getMessage()).isIn(ErrorCode.NOT_FOUND, ErrorCode.OUTCOME_UNKNOWN);
      result = new Changed(List.of(), List.of(), 0, null, List.of());
    }
    bridge().faults().clear();

    assertThat(IntStream.range(0, ids.size()).mapToObj(n -> account().holding("m" + n)))
        .allSatisfy(places -> assertThat(places).containsOnlyOnce(target).doesNotContain("INBOX"));
    assertThat(state().stream().map(RaceTest::withoutLabels))
        .isEqualTo(before.stream().map(RaceTest::withoutLabels).toList());
    if (whileMoving.get()) {
      mail().undo(result.undoId(), CONFIRMED);
      assertThat(state()).isEqualTo(before);
    }
    return result.notes().size();
  }

  private static SandboxMessage some(int number, Random random) {
    SandboxMessage message =
        SandboxMessage.of(
            "INBOX",
            START,
            about("m" + number).header("Date", "Wed, 01 Jul 2026 08:00:00 +0000").bytes());
    return message
        .withLabels(
            Stream.of("Labels/Work", "Labels/Home")
                .filter(unused -> random.nextBoolean())
                .toArray(String[]::new))
        .withFlags(
            Stream.of("\\Seen", "\\Flagged")
                .filter(unused -> random.nextInt(3) == 0)
                .toArray(String[]::new));
  }

  /** Each message's subject, date and flags, and then its places. */
  private List<String> state() {
    bridge().poll();
    Map<String, Row> rows = new TreeMap<>();
    mail()
        .search(Search.builder().folder("All Mail").build())
        .messages()
        .forEach(row -> assertThat(rows.put(row.subject(), row)).isNull());
    return rows.values().stream()
        .map(
            row ->
                "%s %s %s in %s %s"
                    .formatted(
                        row.subject(),
                        row.date(),
                        row.unread(),
                        row.flagged(),
                        account().holding(row.subject())))
        .toList();
  }

  private static String withoutLabels(String state) {
    return state.substring(0, state.indexOf(" in "));
  }
}
