package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Days;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * The days whose {@link Events} are wanted, in the local time zone.
 *
 * @param since the first day; null for today
 * @param before the first day to leave out; null for a week after {@code since}
 */
public record EventsRequest(@Nullable LocalDate since, @Nullable LocalDate before) {
  public static final int DEFAULT_DAYS = 7;
  public static final int MAX_DAYS = 366;

  /** Days spelled as for {@link Search.Builder#sinceDay}. */
  public static EventsRequest ofDays(@Nullable String sinceDay, @Nullable String beforeDay) {
    return new EventsRequest(
        sinceDay == null ? null : Days.parse("since", sinceDay),
        beforeDay == null ? null : Days.parse("before", beforeDay));
  }
}
