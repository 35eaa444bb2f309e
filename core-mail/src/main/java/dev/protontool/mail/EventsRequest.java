package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Days;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The days whose {@link Events} are wanted, in the local time zone. */
public final class EventsRequest {
  public static final int DEFAULT_DAYS = 7;
  public static final int MAX_DAYS = 366;

  private final @Nullable LocalDate since;
  private final @Nullable LocalDate before;

  private EventsRequest(@Nullable LocalDate since, @Nullable LocalDate before) {
    this.since = since;
    this.before = before;
  }

  /** Days spelled as for {@link Search.Builder#sinceDay}. */
  public static EventsRequest ofDays(@Nullable String sinceDay, @Nullable String beforeDay) {
    return new EventsRequest(
        sinceDay == null ? null : Days.parse("since", sinceDay),
        beforeDay == null ? null : Days.parse("before", beforeDay));
  }

  /** The first day; null for today. */
  public @Nullable LocalDate since() {
    return since;
  }

  /** The first day to leave out; null for a week after {@code since}. */
  public @Nullable LocalDate before() {
    return before;
  }
}
