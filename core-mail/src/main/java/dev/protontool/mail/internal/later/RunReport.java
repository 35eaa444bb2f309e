package dev.protontool.mail.internal.later;

import dev.protontool.mail.StandingOrder;
import dev.protontool.mail.WorkDone;
import dev.protontool.mail.internal.later.orders.Order;
import dev.protontool.mail.internal.later.orders.Task;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.People;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one run has done, for its caller and for the owner's desktop. */
final class RunReport {
  private static final String UNANSWERED = "No answer yet";

  private final Map<StandingOrder.Kind, Integer> done = new EnumMap<>(StandingOrder.Kind.class);
  private final Map<String, List<String>> linesByTitle = new LinkedHashMap<>();
  private int held;
  private @Nullable String trouble;

  void waits(String why) {
    trouble = why;
  }

  /** Takes a turn, and its order as it stands {@code now}. Each state is told of only once. */
  void add(Turn turn, Order now) {
    Task task = now.task();
    done.merge(task.kind(), turn.count(), Integer::sum);
    for (MailItem message : turn.toTell()) {
      Envelope envelope = message.envelope();
      if (task instanceof Task.Reminder) {
        tell(UNANSWERED, line(envelope.to(), envelope));
      } else {
        tell("Snoozed mail is back", line(envelope.from(), envelope));
      }
    }
    if (now.state() == turn.order.state()) {
      return;
    }
    if (now.state() == Order.State.HELD || now.state() == Order.State.BLOCKED) {
      held++;
      if (task instanceof Task.Send mail) {
        tell("Scheduled mail is held", "To " + String.join(", ", mail.recipients()));
        tell("Scheduled mail is held", now.standing().why());
      } else {
        tell("A %s is held".formatted(task.kind()), now.standing().why());
      }
    } else if (now.state() == Order.State.UNANSWERED
        && turn.toTell().isEmpty()
        && task instanceof Task.Reminder reminder) {
      tell(UNANSWERED, String.join(", ", reminder.recipients()));
    }
  }

  void showOn(Notifier desktop) {
    linesByTitle.forEach(desktop::show);
  }

  WorkDone result() {
    return new WorkDone(
        done.getOrDefault(StandingOrder.Kind.SNOOZE, 0),
        done.getOrDefault(StandingOrder.Kind.SEND, 0),
        done.getOrDefault(StandingOrder.Kind.REMINDER, 0),
        done.getOrDefault(StandingOrder.Kind.RULE, 0),
        held,
        trouble);
  }

  private static String line(People who, Envelope envelope) {
    return who.addresses().stream().map(one -> one.address() + ": ").findFirst().orElse("")
        + envelope.subject();
  }

  private void tell(String title, String line) {
    linesByTitle.computeIfAbsent(title, unused -> new ArrayList<>()).add(line);
  }
}
