package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A snooze, a scheduled mail, a reminder or a rule.
 *
 * @param id for {@link Later#cancel}
 * @param due null for a rule
 * @param when the same with its weekday and zone
 * @param why what holds it up, or how it ended
 * @param messages the first of its messages; for a rule, the latest that it filed
 * @param total how many messages it is about; for a rule, how many it has filed
 * @param runs the latest times at which it changed mail
 */
public record StandingOrder(
    @NotContent String id,
    Kind kind,
    State state,
    @Nullable OffsetDateTime due,
    @NotContent @Nullable String when,
    @NotContent @Nullable String why,
    @NotContent @Nullable String query,
    @NotContent @Nullable String does,
    @NotContent @Sparse List<String> recipients,
    int total,
    @Sparse List<Row> messages,
    @NotContent @Sparse List<Run> runs) {

  /** What was ordered. */
  public enum Kind {
    SNOOZE,
    SEND,
    REMINDER,
    RULE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** How it stands, with what needs the owner first. */
  public enum State {
    /** It cannot be carried out as it was approved. */
    HELD,
    /** A reminder whose mail has had no answer. */
    DUE,
    /** Its time has come, and it waits for a server or for room in a limit. */
    OVERDUE,
    WAITING,
    DONE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One change, which {@link Mail#undo} reverses by its ID. */
  public record Run(OffsetDateTime time, int messages, String undoId) {}
}
