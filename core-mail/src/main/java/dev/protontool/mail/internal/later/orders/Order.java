package dev.protontool.mail.internal.later.orders;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One standing order as it is stored. Times are seconds since 1970.
 *
 * @param due {@link #NEVER} for a rule
 * @param approved whether a person said yes to it
 * @param total how many messages it has changed
 */
public record Order(
    String id,
    long ordered,
    long due,
    boolean approved,
    Task task,
    Standing standing,
    int total,
    List<Run> runs) {
  public static final long NEVER = Long.MAX_VALUE;
  private static final int RUNS_KEPT = 5;

  /** Stored by name. */
  public enum State {
    WAITING,
    /** Recorded before SMTP begins. Found later, it means that nobody knows what happened. */
    SENDING,
    /** Refused for now, and tried again, since giving up would strand mail. */
    BLOCKED,
    /** Never tried again. */
    HELD,
    /** A reminder that has gone off. */
    UNANSWERED,
    DONE
  }

  /** The state, the reason for it if there is one, and since when both have held. */
  public record Standing(State state, String why, long since) {}

  /** One journalled change. */
  public record Run(long time, int messages, String undoId) {}

  public static Order of(String id, Instant now, long due, boolean approved, Task task) {
    long second = now.getEpochSecond();
    return new Order(
        id, second, due, approved, task, new Standing(State.WAITING, "", second), 0, List.of());
  }

  public State state() {
    return standing.state();
  }

  /** Whether the runner may still have something to do for it. */
  public boolean stands() {
    return state() == State.WAITING || state() == State.BLOCKED || state() == State.SENDING;
  }

  public boolean watchesMail() {
    return stands() && task.watchesMail();
  }

  public boolean dueAt(Instant now) {
    return stands() && (due <= now.getEpochSecond() || task.hasWork());
  }

  public Order with(Task other) {
    return new Order(id, ordered, due, approved, other, standing, total, runs);
  }

  public Order in(State state, String why, Instant now) {
    return state == state() && why.equals(standing.why())
        ? this
        : new Order(
            id,
            ordered,
            due,
            approved,
            task,
            new Standing(state, why, now.getEpochSecond()),
            total,
            runs);
  }

  /** With no {@code undoId}, nothing was changed. */
  public Order having(int messages, @Nullable String undoId, Instant now) {
    return undoId == null
        ? this
        : new Order(
            id,
            ordered,
            due,
            approved,
            task,
            standing,
            total + messages,
            Stream.concat(Stream.of(new Run(now.getEpochSecond(), messages, undoId)), runs.stream())
                .limit(RUNS_KEPT)
                .toList());
  }
}
