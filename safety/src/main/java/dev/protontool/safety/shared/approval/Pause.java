package dev.protontool.safety.shared.approval;

import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.StateFile;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Stops questions after three noes in a row, for every server of a profile and over a restart. */
record Pause(StateFile state, Clock clock) {
  private static final int NOES = 3;
  private static final Duration LENGTH = Duration.ofMinutes(10);

  record Noes(int inARow, long pausedUntil) {}

  private static final StateFile.Section<Noes> SECTION =
      new StateFile.Section<>("noes", Noes.class, new Noes(0, 0));

  /** One that ends later than any can was begun under a wrong clock. */
  Optional<Instant> until() {
    Instant now = clock.instant();
    return Optional.of(Instant.ofEpochMilli(state.read(SECTION).pausedUntil()))
        .filter(end -> end.isAfter(now) && !end.isAfter(now.plus(LENGTH)));
  }

  /** True if this answer begins a pause. */
  boolean count(boolean yes) {
    try {
      if (yes && state.read(SECTION).inARow() == 0) {
        return false;
      }
      return state.update(SECTION, noes -> after(noes, yes)).inARow() == 0 && !yes;
    } catch (ToolException e) {
      // The answer itself still holds.
      return false;
    }
  }

  private Noes after(Noes noes, boolean yes) {
    int inARow = yes ? 0 : noes.inARow() + 1;
    return inARow < NOES
        ? new Noes(inARow, noes.pausedUntil())
        : new Noes(0, clock.instant().plus(LENGTH).toEpochMilli());
  }
}
