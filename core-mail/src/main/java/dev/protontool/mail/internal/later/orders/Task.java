package dev.protontool.mail.internal.later.orders;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.protontool.mail.Job;
import dev.protontool.mail.StandingOrder;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an order is to do. Its components are the stored form. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
  @JsonSubTypes.Type(value = Task.Snooze.class, name = "snooze"),
  @JsonSubTypes.Type(value = Task.Send.class, name = "send"),
  @JsonSubTypes.Type(value = Task.Reminder.class, name = "reminder"),
  @JsonSubTypes.Type(value = Task.Rule.class, name = "rule")
})
public sealed interface Task {
  StandingOrder.Kind kind();

  /** What the gate and the audit log take it for when it is done. */
  Operation operation();

  /** Whether new mail may give it something to do. */
  default boolean watchesMail() {
    return false;
  }

  /** Whether new mail has given it something to do, whatever the time. */
  default boolean hasWork() {
    return false;
  }

  /** Whether it names a folder or label that passes the test. */
  default boolean names(Predicate<String> test) {
    return false;
  }

  /** Brings mail back from {@code folder}. */
  record Snooze(String folder, List<Sleeper> messages) implements Task {
    public Snooze with(List<Sleeper> others) {
      return new Snooze(folder, others);
    }

    @Override
    public boolean names(Predicate<String> test) {
      return test.test(folder);
    }

    @Override
    public StandingOrder.Kind kind() {
      return StandingOrder.Kind.SNOOZE;
    }

    @Override
    public Operation operation() {
      return Operation.SNOOZE;
    }

    @Override
    public boolean watchesMail() {
      return true;
    }

    @Override
    public boolean hasWork() {
      return messages.stream().anyMatch(Sleeper::answered);
    }
  }

  /**
   * One snoozed message.
   *
   * @param thread fingerprints, one of which a reply in its thread has too
   */
  record Sleeper(Tracked message, List<String> thread, boolean answered) {}

  /**
   * Sends a draft.
   *
   * @param seal the fingerprint of the draft as it was approved
   * @param sender as it was approved, since Bridge takes a +tag off a draft's
   * @param request the same for the call that ordered it, time included
   * @param remindAt in seconds since 1970, or {@link Order#NEVER}
   */
  record Send(
      Tracked draft,
      String seal,
      String sender,
      String request,
      List<String> recipients,
      long remindAt)
      implements Task {
    @Override
    public StandingOrder.Kind kind() {
      return StandingOrder.Kind.SEND;
    }

    @Override
    public Operation operation() {
      return Operation.SEND_DRAFT;
    }
  }

  /** Looks for an answer to mail that was sent when the order was made. */
  record Reminder(String messageId, List<String> recipients) implements Task {
    @Override
    public StandingOrder.Kind kind() {
      return StandingOrder.Kind.REMINDER;
    }

    @Override
    public Operation operation() {
      return Operation.MARK;
    }
  }

  /**
   * Files arrivals. What it is not to do is empty.
   *
   * @param owed the arrivals that it has yet to look at
   * @param latest the last few messages that it filed
   */
  record Rule(
      String query,
      String mark,
      String label,
      String folder,
      List<Tracked> owed,
      List<Identity> latest)
      implements Task {
    public Rule with(List<Tracked> stillOwed, List<Identity> filed) {
      return new Rule(query, mark, label, folder, stillOwed, filed);
    }

    @Override
    public boolean names(Predicate<String> test) {
      return Stream.of(label, folder).filter(name -> !name.isEmpty()).anyMatch(test);
    }

    /** The move comes last, as it gives the message another UID. */
    public List<Job> jobs() {
      return Stream.of(
              Job.of(Job.Kind.MARK, mark), Job.of(Job.Kind.APPLY_LABEL, label), Job.moveTo(folder))
          .filter(job -> !job.target().isEmpty())
          .toList();
    }

    public String inWords() {
      return Stream.of("mark " + mark, "apply " + label, "move to " + folder)
          .filter(words -> !words.endsWith(" "))
          .collect(Collectors.joining(", "));
    }

    @Override
    public StandingOrder.Kind kind() {
      return StandingOrder.Kind.RULE;
    }

    @Override
    public Operation operation() {
      return Operation.CREATE_RULE;
    }

    @Override
    public boolean watchesMail() {
      return true;
    }

    @Override
    public boolean hasWork() {
      return !owed.isEmpty();
    }
  }
}
