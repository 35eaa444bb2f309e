package dev.protontool.pass.internal.access;

import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.StateFile;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * The note searches that a day allows unasked, for all processes. Each search answers a guess, and
 * some hundred guesses spell out a code.
 */
final class NoteQueries {
  static final int A_DAY = 10;

  /** Enough to tell ten queries apart, and too few to confirm a guess: a query may be a secret. */
  private static final int PRINT_BYTES = 2;

  record Query(String salt, String print, long until) {}

  record Stored(List<Query> queries) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("note_queries", Stored.class, new Stored(List.of()));

  private final StateFile state;
  private final Clock clock;

  NoteQueries(StateFile state, Clock clock) {
    this.state = state;
    this.clock = clock;
  }

  /** Whether this is one of the day's queries, which it becomes if there is room. */
  boolean admits(String text) {
    Stored after =
        state.update(
            SECTION,
            stored -> {
              List<Query> current = new ArrayList<>(stored.queries());
              current.removeIf(query -> query.until() <= clock.millis());
              if (current.size() < A_DAY && !holds(current, text)) {
                String salt = UUID.randomUUID().toString();
                long until = clock.millis() + Duration.ofDays(1).toMillis();
                current.add(new Query(salt, print(salt, text), until));
              }
              return new Stored(current);
            });
    return holds(after.queries(), text);
  }

  private static boolean holds(List<Query> queries, String text) {
    return queries.stream().anyMatch(query -> query.print().equals(print(query.salt(), text)));
  }

  private static String print(String salt, String text) {
    return Fingerprints.of(salt + text, PRINT_BYTES);
  }
}
