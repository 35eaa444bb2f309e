package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.NaiveClient;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SandboxMessage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded sequences of changes, named through folders, labels, Starred and All Mail. */
class RandomChangesTest extends SandboxFixture {
  private static final List<String> FOLDERS =
      List.of("INBOX", "Archive", "Trash", "Spam", "Folders/Admin");
  private static final List<String> LABELS = List.of("Labels/Work", "Labels/Home");

  private final List<String> ids = new ArrayList<>();
  private Random random;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void noMessageIsDestroyedOrOrphanedOrLosesWhatWasNotNamed(long seed) {
    fill(seed);
    int changes = 0;
    for (int step = 0; step < 100; step++) {
      MessageRefs refs = someRefs();
      interfere();
      Map<String, Set<String>> before = state();

      Change change = someChange(refs);
      try {
        changes += change.call().get().result().done().size();
      } catch (ToolException e) {
        assertThat(e.code())
            .as(e.getMessage())
            .isIn(ErrorCode.NOT_FOUND, ErrorCode.OUTCOME_UNKNOWN);
      }

      for (String id : ids) {
        assertThat(bridge().exists(id)).as("step %s: %s", step, change.name()).isTrue();
        Set<String> now = state().get(id);
        Set<String> lost = new HashSet<>(before.get(id));
        lost.removeIf(
            place ->
                now.contains(place) || FOLDERS.contains(place) || change.mayTake().contains(place));
        assertThat(lost).as("step %s: %s", step, change.name()).isEmpty();
        assertThat(now).as("step %s: %s", step, change.name()).containsAnyElementsOf(FOLDERS);
      }
    }
    assertThat(changes).isGreaterThan(100);
  }

  @ParameterizedTest
  @ValueSource(longs = {4, 5, 6})
  void anySequenceUndoneInReverseRestoresEveryFolderLabelAndFlag(long seed) {
    fill(seed);
    Map<String, Set<String>> first = state();
    List<String> undoIds = new ArrayList<>();
    while (undoIds.size() < 25) {
      String id = someChange(someRefs()).call().get().result().undoId();
      if (id != null) {
        undoIds.add(0, id);
      }
      bridge().poll();
    }
    assertThat(state()).isNotEqualTo(first);

    for (String id : undoIds) {
      assertThat(mail().undo(id, CONFIRMED).result().failed()).isEmpty();
      if (random.nextBoolean()) {
        bridge().poll();
      }
    }

    assertThat(state()).isEqualTo(first);
  }

  private record Change(String name, List<String> mayTake, Supplier<Outcome<Changed>> call) {}

  private Change someChange(MessageRefs refs) {
    String label = any(LABELS);
    String folder = any(FOLDERS);
    Mark mark = any(List.of(Mark.values()));
    List<String> unmarked =
        mark == Mark.UNSTAR
            ? List.of("Starred")
            : mark == Mark.UNREAD ? List.of("\\Seen") : List.of();
    return switch (random.nextInt(5)) {
      case 0 -> new Change("mark " + mark, unmarked, () -> mail().mark(refs, mark, CONFIRMED));
      case 1 ->
          new Change("apply " + label, List.of(), () -> mail().applyLabel(refs, label, CONFIRMED));
      case 2 ->
          new Change(
              "remove " + label, List.of(label), () -> mail().removeLabel(refs, label, CONFIRMED));
      default ->
          new Change(
              "move " + refs + " to " + folder,
              folder.equals("Trash") ? LABELS : List.of(),
              () -> mail().move(refs, folder, CONFIRMED));
    };
  }

  /**
   * Another client acts after the refs were taken. Its COPY leaves the source showing the message.
   */
  private void interfere() {
    String id = any(ids);
    switch (random.nextInt(8)) {
      case 0 -> bridge().move(id, any(FOLDERS));
      case 1 -> bridge().addLabel(id, any(LABELS));
      case 2 -> bridge().setFlag(id, "\\Flagged", random.nextBoolean());
      case 3, 4 -> {
        String target = any(FOLDERS);
        if (!bridge().ids(target).contains(id)) {
          NaiveClient.copy(bridge(), "All Mail", bridge().uid("All Mail", id), target);
        }
      }
      case 5 -> bridge().poll();
      default -> {}
    }
  }

  private MessageRefs someRefs() {
    while (true) {
      String mailbox = any(any(List.of(FOLDERS, LABELS, List.of("Starred", "All Mail"))));
      List<Long> uids =
          bridge().ids(mailbox).stream()
              .filter(id -> random.nextBoolean())
              .map(id -> bridge().uid(mailbox, id))
              .toList();
      if (!uids.isEmpty()) {
        return new MessageRefs(mailbox, uids, bridge().uidValidity(mailbox));
      }
    }
  }

  /** Pairs share their time, size and Message-ID, so that only Proton's own ID tells them apart. */
  private void fill(long seed) {
    random = new Random(seed);
    bridge().createMailbox("Folders/Admin");
    LABELS.forEach(bridge()::createMailbox);
    for (int n = 0; n < 8; n++) {
      SandboxMessage message =
          SandboxMessage.of(
              any(FOLDERS),
              START.plusSeconds(n / 2),
              about("n").id("m" + n / 2).text("n" + n).bytes());
      boolean labelled = random.nextBoolean() && !message.folder().equals("Trash");
      ids.add(
          bridge()
              .deliver(
                  (labelled ? message.withLabels(any(LABELS)) : message)
                      .withFlags(any(List.of("\\Seen", "\\Flagged")))));
    }
  }

  private Map<String, Set<String>> state() {
    Map<String, Set<String>> state = new HashMap<>();
    for (String id : ids) {
      Set<String> places = new HashSet<>(bridge().mailboxesOf(id));
      bridge().flags(id).stream().filter("\\Seen"::equals).forEach(places::add);
      state.put(id, places);
    }
    return state;
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
