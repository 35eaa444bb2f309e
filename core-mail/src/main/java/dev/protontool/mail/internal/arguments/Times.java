package dev.protontool.mail.internal.arguments;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.text.Normalizer;
import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the time at which something is to be done, and says it back so that a mistake shows. */
public final class Times {
  private static final int MOST_YEARS_AHEAD = 10;
  private static final Pattern SPELLING =
      Pattern.compile(
          "(\\d{4})[-/.]?(\\d\\d?)[-/.]?(\\d\\d?)(?:T| +)(\\d\\d?):?(\\d\\d)(?::?(\\d\\d)(?:[.,]\\d+)?)?"
              + " *(Z|UTC|[-+]\\d\\d(?::?\\d\\d)?)?(?:\\[([\\w/+-]+)])?",
          Pattern.CASE_INSENSITIVE);
  private static final DateTimeFormatter IN_WORDS =
      DateTimeFormatter.ofPattern("EEEE d MMMM uuuu, HH:mm", Locale.US);

  private Times() {}

  /** An ISO 8601 time after now, which is local unless it gives an offset or a zone. */
  public static Instant future(String name, String typed, Clock clock) {
    Require.term(name, typed);
    Instant time = parse(name, typed, clock);
    Require.that(
        time.isAfter(clock.instant()),
        "%s is in the past: it is %s, and now is %s."
            .formatted(
                name, inWords(time, clock.getZone()), inWords(clock.instant(), clock.getZone())));
    Require.that(
        time.isBefore(ZonedDateTime.now(clock).plusYears(MOST_YEARS_AHEAD).toInstant()),
        "%s is more than %s years away. Check its year.".formatted(name, MOST_YEARS_AHEAD));
    return time;
  }

  /** Such as {@code Monday 4 January 2027, 09:00 Europe/Berlin (UTC+01:00)}. */
  public static String inWords(Instant time, ZoneId zone) {
    ZonedDateTime local = time.atZone(zone);
    String offset = "UTC" + local.getOffset().getId().replace("Z", "");
    return IN_WORDS.format(local)
        + " "
        + (zone.normalized() instanceof ZoneOffset ? offset : zone + " (" + offset + ")");
  }

  private static Instant parse(String name, String typed, Clock clock) {
    Matcher parts = SPELLING.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC).strip());
    String notATime =
        "%s \"%s\" is not a day with a time. Write it as %sT09:00, which is local, or add an offset. Now is %s."
            .formatted(
                name,
                typed,
                LocalDate.now(clock).plusDays(1),
                inWords(clock.instant(), clock.getZone()));
    Require.that(parts.matches(), notATime);
    try {
      int[] numbers =
          IntStream.rangeClosed(1, 6)
              .map(group -> parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group)))
              .toArray();
      LocalDateTime local =
          LocalDateTime.of(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
      return parts.group(7) != null
          ? local.atZone(ZoneId.of(parts.group(7).toUpperCase(Locale.ROOT))).toInstant()
          : onTheClock(
              name, local, parts.group(8) == null ? clock.getZone() : ZoneId.of(parts.group(8)));
    } catch (DateTimeException e) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, notATime, e);
    }
  }

  private static Instant onTheClock(String name, LocalDateTime local, ZoneId zone) {
    List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
    Require.that(
        !offsets.isEmpty(),
        "%s %s does not exist in %s, because the clocks go forward then. Give another time."
            .formatted(name, local, zone));
    if (offsets.size() > 1) {
      throw new ToolException(
          ErrorCode.AMBIGUOUS,
          "%s %s comes twice in %s, because the clocks go back then. Write %s for the first or %s for the second."
              .formatted(
                  name,
                  local,
                  zone,
                  local.atOffset(offsets.get(0)),
                  local.atOffset(offsets.get(1))));
    }
    return local.toInstant(offsets.get(0));
  }
}
