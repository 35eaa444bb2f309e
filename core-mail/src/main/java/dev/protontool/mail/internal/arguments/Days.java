package dev.protontool.mail.internal.arguments;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a day as people type it, and refuses to guess between day and month. */
public final class Days {
  private static final List<DateTimeFormatter> SPELLINGS =
      Stream.of(
              "uuuu M d",
              "d M uuuu",
              "M d uuuu",
              "d MMM uuuu",
              "d MMMM uuuu",
              "MMM d uuuu",
              "MMMM d uuuu")
          .map(Days::spelling)
          .toList();

  private Days() {}

  public static LocalDate parse(String name, String typed) {
    Require.term(name, typed);
    String words =
        Normalizer.normalize(typed, Normalizer.Form.NFKC).replaceAll("[-/.,\\s年月日]+", " ").strip();
    List<LocalDate> readings =
        SPELLINGS.stream().flatMap(spelling -> read(words, spelling).stream()).distinct().toList();
    if (readings.size() > 1) {
      throw new ToolException(
          ErrorCode.AMBIGUOUS,
          "%s \"%s\" is ambiguous: it could be %s or %s. Write the one you mean, year first."
              .formatted(name, typed, readings.get(0), readings.get(1)));
    }
    Require.that(
        !readings.isEmpty(),
        "%s \"%s\" is not a day. Write it as 2026-07-01, 01-Jul-2026 or 2026/07/01, without a time."
            .formatted(name, typed));
    return readings.get(0);
  }

  private static Optional<LocalDate> read(String words, DateTimeFormatter spelling) {
    try {
      return Optional.of(LocalDate.parse(words, spelling)).filter(day -> day.getYear() <= 9999);
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }

  private static DateTimeFormatter spelling(String pattern) {
    return new DateTimeFormatterBuilder()
        .parseCaseInsensitive()
        .appendPattern(pattern)
        .toFormatter(Locale.US)
        .withResolverStyle(ResolverStyle.STRICT);
  }

  /** The day's first second since 1970, or {@code unbounded} with no day. */
  public static long startOf(@Nullable LocalDate day, ZoneId zone, long unbounded) {
    return day == null ? unbounded : day.atStartOfDay(zone).toEpochSecond();
  }
}
