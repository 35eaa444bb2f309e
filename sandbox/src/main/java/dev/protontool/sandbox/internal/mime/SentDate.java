package dev.protontool.sandbox.internal.mime;

import java.text.ParsePosition;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the Date header, obsolete forms included. */
public final class SentDate {
  private static final Pattern DAY =
      Pattern.compile("\\b(\\d{1,2})\\s+([A-Za-z]{3})\\s+(\\d{2,4})\\s+\\d{1,2}:\\d");
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");

  private SentDate() {}

  /** Empty unless the header has the usual form, which a comment may follow. */
  public static Optional<Instant> instantOf(Header header) {
    try {
      return Optional.of(
          Instant.from(
              DateTimeFormatter.RFC_1123_DATE_TIME.parse(
                  header.get("Date"), new ParsePosition(0))));
    } catch (DateTimeException unusual) {
      return Optional.empty();
    }
  }

  /** The day as written, or empty when the header is missing or invalid. */
  public static Optional<LocalDate> dayOf(Header header) {
    Matcher date = DAY.matcher(header.get("Date"));
    if (!date.find()) {
      return Optional.empty();
    }
    int year = Integer.parseInt(date.group(3));
    int century = year < 50 ? 2000 : year < 1000 ? 1900 : 0;
    int month = MONTHS.indexOf(date.group(2).toLowerCase(Locale.ROOT)) + 1;
    try {
      return Optional.of(LocalDate.of(century + year, month, Integer.parseInt(date.group(1))));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }
}
