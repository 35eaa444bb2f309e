package dev.protontool.mail.internal.later;

import dev.protontool.mail.Timing;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.arguments.Times;
import dev.protontool.mail.internal.later.orders.Order;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Timing} that has proved sound, in seconds since 1970.
 *
 * @param sendAt {@link Order#NEVER} for now
 * @param remindAt {@link Order#NEVER} for no reminder
 */
public record Schedule(long sendAt, long remindAt) {
  public static Schedule of(Timing timing, Clock clock) {

    Schedule schedule =
        new Schedule(
            second("send_at", timing.sendAt(), clock),
            second("remind_at", timing.remindAt(), clock));
    Require.that(
        schedule.sendAt == Order.NEVER || schedule.remindAt > schedule.sendAt,
        "remind_at must be later than send_at.");
    return schedule;
  }

  public boolean isNone() {
    return sendAt == Order.NEVER && remindAt == Order.NEVER;
  }

  private static long second(String name, @Nullable String typed, Clock clock) {
    return typed == null ? Order.NEVER : Times.future(name, typed, clock).getEpochSecond();
  }
}
