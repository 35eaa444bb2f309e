package dev.protontool.mail.internal.documents.calendar;

import biweekly.util.DateTimeComponents;
import biweekly.util.ICalDate;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * A day or a time as a calendar writes it.
 *
 * @param fixed null for a day, and for a time in no known zone
 */
public record Moment(LocalDateTime written, boolean hasTime, @Nullable Instant fixed) {
  static Moment of(ICalDate date, @Nullable TimeZone zone) {
    DateTimeComponents raw = date.getRawComponents();
    LocalDateTime written =
        LocalDate.of(raw.getYear(), raw.getMonth(), raw.getDate())
            .atTime(raw.getHour(), raw.getMinute(), Math.min(59, raw.getSecond()));
    return new Moment(
        written,
        date.hasTime(),
        raw.isUtc()
            ? written.toInstant(ZoneOffset.UTC)
            : date.hasTime() && zone != null ? date.toInstant() : null);
  }

  /** The same for two spellings of one time. */
  public Instant key() {
    return fixed == null ? written.toInstant(ZoneOffset.UTC) : fixed;
  }
}
