package dev.protontool.mail.internal.later;

/** What carries out each kind of order, over one look at the server. */
public record Duties(
    Arrivals arrivals, Snoozes snoozes, ScheduledMail mail, Reminders reminders, Rules rules) {
  void take(Turn turn) {
    Runnable duty =
        switch (turn.order.task().kind()) {
          case SNOOZE -> () -> snoozes.wake(turn);
          case SEND -> () -> mail.send(turn);
          case REMINDER -> () -> reminders.check(turn);
          case RULE -> () -> rules.apply(turn);
        };
    duty.run();
  }
}
