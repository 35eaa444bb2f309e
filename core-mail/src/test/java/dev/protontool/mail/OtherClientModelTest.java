package dev.protontool.mail;

import static dev.protontool.mail.servers.OtherClient.FOLDERS;
import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.OtherClient;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxMessage;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Another client adds, moves, restores and trashes mail between calls and between commands, and
 * Bridge polls late. Each answer must be what a fresh look gives at some moment of its call, and no
 * message may be lost, doubled or left in no folder. A run is a change with questions around it.
 */
class OtherClientModelTest extends SandboxFixture {
  private static final List<String> MAILBOXES =
      Stream.concat(FOLDERS.stream(), Stream.of("Labels/Work", "Starred", "All Mail")).toList();

  /** The message had moved on, or only a poll that has not come could tell where it is. */
  private static final Set<ErrorCode> HONEST =
      Set.of(ErrorCode.NOT_FOUND, ErrorCode.OUTCOME_UNKNOWN);

  /** One message in one mailbox, as a new session would see it. */
  private record Shown(String id, String subject, String folder, long uid, boolean unread) {}

  private final AtomicLong seconds = new AtomicLong();
  private final Map<String, Integer> old = new HashMap<>();
  private final Set<String> oldIds = new HashSet<>();
  private Random random;
  private OtherClient other;
  private Map<String, String> settings;
  private Mail mail;
  private int done;
  private volatile boolean polling;

  @ParameterizedTest
  @CsvSource({"1,0,12", "2,250,8"})
  void aFewRuns(long seed, int held, int runs) {
    open(seed, held, 0, "256");
    repeat(runs, 4, 0);
  }

  /** A mailbox is held open from 200 messages, and eight are at most. */
  @Tag("thorough")
  @ParameterizedTest
  @CsvSource({
    "3,0,0,256,400",
    "4,197,0,256,200",
    "5,250,0,256,300",
    "6,250,0,0,30",
    "7,250,0,0.1,30",
    "8,200,7,256,28"
  })
  void mailboxesHeldOrNot(long seed, int held, int moreFolders, String cacheMegabytes, int runs) {
    open(seed, held, moreFolders, cacheMegabytes);
    repeat(runs, 4, 0);
  }

  /** A chunk has 300 messages, and for Trash 32 MB. */
  @Tag("thorough")
  @ParameterizedTest
  @CsvSource({"9,290,0,2", "10,320,0,4", "11,5,7500000,2"})
  void oneChunkOrMore(long seed, int messages, int bytesEach, int runs) {
    open(seed, 0, 0, "256");
    repeat(runs, messages, bytesEach);
  }

  /**
   * A first listing has 2,500 messages in a command, and from four commands reads Sent beside it.
   */
  @Tag("thorough")
  @ParameterizedTest
  @CsvSource({"12,2600", "13,7600"})
  void longListings(long seed, int inInbox) {
    addOld("INBOX", inInbox);
    open(seed, 0, 0, "256");
    repeat(1, 4, 0);
    mail = withDrivenClock();
    repeat(1, 4, 0);
  }

  private void open(long seed, int held, int moreFolders, String cacheMegabytes) {
    random = new Random(seed + Long.getLong("modelSeed", 0));
    other = new OtherClient(bridge(), random);
    List.of("Folders/Admin", "Labels/Work").forEach(bridge()::createMailbox);
    List.of("INBOX", "Trash").forEach(folder -> addOld(folder, held));
    IntStream.range(0, moreFolders).forEach(n -> addOld("Folders/F" + n, held));
    settings = Map.of("PROTON_CACHE_MB", cacheMegabytes, "PROTON_MAX_BULK", "500");
    mail = withDrivenClock();
    mail.poll(Poll.of("INBOX"));
  }

  private Mail withDrivenClock() {
    InstantSource clock = () -> Instant.parse("2026-08-01T00:00:00Z").plusSeconds(seconds.get());
    return restarted(settings, clock.withZone(ZONE));
  }

  private void addOld(String folder, int count) {
    byte[] raw = about("old").bytes();
    for (int n = 0; n < count; n++) {
      Instant arrived = START.minusSeconds(1 + oldIds.size());
      oldIds.add(bridge().deliver(SandboxMessage.of(folder, arrived, raw).withFlags("\\Seen")));
    }
    old.merge(folder, count, Integer::sum);
  }

  private void repeat(int runs, int messages, int bytesEach) {
    for (int run = 0; run < runs; run++) {
      try {
        IntStream.range(0, messages).forEach(n -> other.deliver("INBOX", bytesEach));
        ask();
        change(messages > 4);
        ask();
        bridge().poll();
        assertNothingLost();
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("run " + run + ": " + other.story(), e);
      }
      other.removeAll();
      seconds.addAndGet(3600);
    }
    assertThat(done).as("messages moved").isGreaterThanOrEqualTo(runs - 1);
  }

  private void betweenCalls() {
    List<String> last = List.of();
    for (int acts = random.nextInt(5); acts > 0; acts--) {
      last = List.of(other.act(last, "INBOX"));
    }
    if (random.nextInt(3) == 0) {
      other.tell("poll");
      bridge().poll();
    }
  }

  private void ask() {
    betweenCalls();
    String folder = random.nextBoolean() ? "INBOX" : other.any(FOLDERS);
    switch (random.nextInt(6)) {
      case 0 ->
          compare(
              () -> mail.folderStatus(folder),
              status -> List.of(status.total(), status.unread()),
              state ->
                  List.of(
                      old.getOrDefault(folder, 0) + in(state, folder).count(),
                      in(state, folder).filter(Shown::unread).count()));
      case 1 ->
          compare(
              () -> all(Search.builder().folder(folder).unreadOnly(true)),
              rows -> sorted(rows.stream().map(row -> row.subject() + " " + row.ref().uid())),
              state ->
                  sorted(
                      in(state, folder)
                          .filter(Shown::unread)
                          .map(one -> one.subject() + " " + one.uid())));
      case 2, 3 ->
          compare(
              () -> all(Search.builder().allFolders(true).subject("live")),
              rows -> sorted(rows.stream().map(Row::subject)),
              state -> sorted(state.stream().map(Shown::id).distinct().map(other::subjectOf)));
      case 4 -> {
        List<List<Shown>> states = new ArrayList<>();
        List<Row> rows = disturbed(states, () -> mail.poll(Poll.of("INBOX")).messages());
        assertThat(states.stream().flatMap(state -> in(state, "INBOX")).map(Shown::uid).toList())
            .containsAll(rows.stream().map(row -> row.ref().uid()).toList());
      }
      default ->
          compare(
              () -> all(Search.builder().folder(folder).subject("live")),
              rows -> sorted(rows.stream().map(row -> row.subject() + " " + row.ref().uid())),
              state -> sorted(in(state, folder).map(one -> one.subject() + " " + one.uid())));
    }
  }

  private <T> void compare(
      Supplier<T> call, Function<T, Object> answer, Function<List<Shown>, Object> right) {
    List<List<Shown>> states = new ArrayList<>();
    Object given = answer.apply(disturbed(states, call));
    assertThat(given).as("%s", states).isIn(states.stream().map(right).toList());
  }

  /** Runs a call that reads, and notes each state that Bridge was in meanwhile. */
  private <T> T disturbed(List<List<Shown>> states, Supplier<T> call) {
    other.tell("WE ASK");
    states.add(freshLook());
    // Each page of a search is a call of its own.
    boolean onePage = other.delivered().size() < 200;
    AtomicInteger countdown = new AtomicInteger(1 + random.nextInt(1 << (1 + random.nextInt(5))));
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (countdown.decrementAndGet() == 0 && onePage) {
                other.tell("before " + command + ":");
                List<String> last = List.of();
                for (int acts = 1 + random.nextInt(2); acts > 0; acts--) {
                  last = List.of(other.act(last, "INBOX"));
                  states.add(freshLook());
                }
              }
            });
    try {
      return call.get();
    } finally {
      bridge().faults().clear();
    }
  }

  private void change(boolean large) {
    betweenCalls();
    String from = large || random.nextInt(4) > 0 ? "INBOX" : other.any(FOLDERS);
    String to = other.any(List.of("Trash", "Trash", "Trash", "Archive", "INBOX"));
    Search.Builder search = Search.builder().folder(from).subject("live");
    List<Row> rows = all(search);
    if (rows.isEmpty() || to.equals(from)) {
      return;
    }
    List<String> ids = in(freshLook(), from).map(Shown::id).toList();
    String planId =
        large || random.nextBoolean()
            ? mail.bulk().plan(Job.moveTo(to), search.build()).planId()
            : null;
    betweenCalls();
    other.tell("WE MOVE %s to %s".formatted(subjects(rows.stream().limit(9).toList()), to));
    Set<String> touched = disturbChange(ids, to);
    String undoId = null;
    try {
      if (planId == null) {
        MessageRefs refs =
            new MessageRefs(
                from,
                rows.stream().map(row -> row.ref().uid()).toList(),
                rows.get(0).ref().uidvalidity());
        Changed changed = mail.move(refs, to, CONFIRMED).result();
        Set<Long> moved = new HashSet<>(changed.done().stream().map(Changed.Done::uid).toList());
        assertThat(changed.failed()).allMatch(failure -> HONEST.contains(failure.error()));
        assertThat(subjectsAtProton(to, touched))
            .containsAll(
                rows.stream()
                    .filter(row -> moved.contains(row.ref().uid()))
                    .map(Row::subject)
                    .toList());
        done += moved.size();
        undoId = changed.undoId();
      } else {
        PlanResult result = mail.bulk().carryOut(planId, CONFIRMED).result();
        assertThat(result.failures()).allMatch(failure -> HONEST.contains(failure.error()));
        assertThat(result.done() + result.failed()).isEqualTo(rows.size());
        assertThat(rows.stream().map(Row::subject).filter(subjectsAtProton(to, touched)::contains))
            .hasSizeGreaterThanOrEqualTo(result.done());
        done += result.done();
        undoId = result.undoId();
      }
    } catch (ToolException e) {
      assertThat(e.code()).as(e.getMessage()).isIn(HONEST);
    }
    endDisturbance();
    assertNothingLost();
    if (undoId != null && random.nextInt(3) == 0) {
      betweenCalls();
      other.tell("WE UNDO");
      disturbChange(other.live(), from);
      try {
        mail.bulk().undo(undoId, CONFIRMED);
      } catch (ToolException e) {
        assertThat(e.code()).as(e.getMessage()).isIn(HONEST);
      }
      endDisturbance();
      assertNothingLost();
    }
  }

  /**
   * The other client acts once, most often just before our MOVE. From that MOVE on each command
   * takes three seconds, and Bridge polls every 20 to 85. Gives the subjects that were acted on.
   */
  private Set<String> disturbChange(List<String> ids, String target) {
    Set<String> touched = new HashSet<>();
    int nth = random.nextBoolean() ? Integer.MAX_VALUE : 1 + random.nextInt(50);
    int commandsPerPoll = 7 + random.nextInt(22);
    AtomicInteger commands = new AtomicInteger();
    AtomicInteger sinceMove = new AtomicInteger();
    AtomicBoolean acted = new AtomicBoolean();
    AtomicBoolean acting = new AtomicBoolean();
    bridge()
        .faults()
        .beforeEachCommand(
            command -> {
              if (acting.get()) {
                return;
              }
              boolean moves = command.equals("UID MOVE");
              boolean due = commands.incrementAndGet() == nth || (moves && nth > 50);
              if (due && !acted.getAndSet(true)) {
                acting.set(true);
                other.tell("before command %s, %s:".formatted(commands, command));
                if (random.nextInt(3) == 0) {
                  List<String> most = ids.stream().filter(id -> random.nextInt(4) > 0).toList();
                  other.file(most, target);
                } else {
                  String id = other.act(ids, target);
                  touched.add(other.subjectOf(id));
                  if (random.nextBoolean()) {
                    touched.add(other.subjectOf(other.act(List.of(id), target)));
                  }
                }
                acting.set(false);
              }
              if (moves || sinceMove.get() > 0) {
                seconds.addAndGet(3);
                if (sinceMove.incrementAndGet() % commandsPerPoll == 0) {
                  other.tell("poll");
                  bridge().beginPoll();
                  polling = true;
                }
              }
            });
    return touched;
  }

  /** A poll that is under way is finished, as a look must not change what Bridge shows. */
  private void endDisturbance() {
    other.tell("WE ARE DONE");
    bridge().faults().clear();
    if (polling) {
      bridge().poll();
      polling = false;
    }
  }

  private Set<String> subjectsAtProton(String folder, Set<String> andThese) {
    Set<String> subjects = new HashSet<>(andThese);
    other.live().stream()
        .filter(id -> bridge().mailboxesOf(id).contains(folder))
        .forEach(id -> subjects.add(other.subjectOf(id)));
    return subjects;
  }

  private void assertNothingLost() {
    List<String> ids = other.live();
    assertThat(sorted(ids.stream().map(other::subjectOf))).isEqualTo(other.delivered());
    ids.forEach(id -> assertThat(bridge().mailboxesOf(id)).containsAnyElementsOf(FOLDERS));
    assertThat(bridge().allIds()).hasSize(ids.size() + oldIds.size());
  }

  private List<Shown> freshLook() {
    List<Shown> state = new ArrayList<>();
    for (String folder : MAILBOXES) {
      for (String id : bridge().ids(folder)) {
        if (!oldIds.contains(id)) {
          // What Proton has destroyed shows in All Mail until the next poll.
          boolean exists = bridge().exists(id);
          state.add(
              new Shown(
                  id,
                  other.subjectOf(id),
                  folder,
                  exists ? bridge().uid(folder, id) : 0,
                  exists && !bridge().flags(id).contains("\\Seen")));
        }
      }
    }
    return state;
  }

  private List<Row> all(Search.Builder criteria) {
    Search search = criteria.limit(200).build();
    List<Row> rows = new ArrayList<>();
    for (SearchResult page = mail.search(search);
        ;
        page = mail.search(search.continuing(page.nextCursor()))) {
      assertThat(page.complete()).isTrue();
      assertThat(page.skipped()).isEmpty();
      assertThat(page.skippedFolders()).isEmpty();
      rows.addAll(page.messages());
      if (page.nextCursor() == null) {
        assertThat(page.total()).isEqualTo(rows.size());
        return rows;
      }
    }
  }

  private static Stream<Shown> in(List<Shown> state, String folder) {
    return state.stream().filter(one -> one.folder().equals(folder));
  }

  private static List<String> sorted(Stream<String> texts) {
    return texts.sorted().toList();
  }
}
