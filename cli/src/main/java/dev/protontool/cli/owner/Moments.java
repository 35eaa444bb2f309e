package dev.protontool.cli.owner;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;

/** A time as a person types it. With no offset it is local. */
final class Moments {
  private Moments() {}

  static Instant parse(String option, String typed, Clock clock) {
    String text = typed.strip().toUpperCase(Locale.ROOT).replace('/', '-').replace(' ', 'T');
    try {
      if (text.matches("[0-9]{1,6}[MHD]")) {
        return clock.instant().minus(Duration.parse((text.endsWith("D") ? "P" : "PT") + text));
      }
      if (text.matches(".*T.*[Z+-].*")) {
        return OffsetDateTime.parse(text).toInstant();
      }
      return LocalDateTime.parse(text.contains("T") ? text : text + "T00:00")
          .atZone(clock.getZone())
          .toInstant();
    } catch (DateTimeParseException e) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          option
              + " takes a time such as 2026-07-01 or 2026-07-01T09:30, or an age such as 30m, 2h or 7d.",
          e);
    }
  }
}
