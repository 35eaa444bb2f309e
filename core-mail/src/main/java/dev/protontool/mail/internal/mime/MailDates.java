package dev.protontool.mail.internal.mime;

import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a Date header, in the forms of RFC 5322 old and new, of asctime and of ISO 8601. */
public final class MailDates {
  private static final int MAX_LENGTH = 200;
  private static final List<String> MONTHS =
      List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
  private static final Map<String, Integer> ZONE_HOURS =
      Map.ofEntries(
          Map.entry("edt", -4),
          Map.entry("est", -5),
          Map.entry("cdt", -5),
          Map.entry("cst", -6),
          Map.entry("mdt", -6),
          Map.entry("mst", -7),
          Map.entry("pdt", -7),
          Map.entry("pst", -8),
          Map.entry("cet", 1),
          Map.entry("cest", 2),
          Map.entry("jst", 9));

  private static final String DAY = "(?<day>\\d{1,2})";
  private static final String MONTH = "(?<month>" + String.join("|", MONTHS) + ")[a-z]*\\.?";
  private static final String YEAR = "(?<year>\\d{2,4})";
  private static final String TIME =
      "(?<hour>\\d{1,2}) ?[:.] ?(?<minute>\\d{1,2})(?: ?[:.] ?(?<second>\\d{1,2})(?:\\.\\d+)?)?"
          + "(?: ?(?<half>[ap]m))?";
  private static final String ZONE =
      " ?(?<zone>[a-z]+)? ?(?:(?<sign>[+-])(?<hours>\\d{1,2}?):?(?<minutes>\\d\\d)?(?!\\d|:))?";
  private static final List<Pattern> FORMS =
      List.of(
          Pattern.compile("\\b" + DAY + "[ -]?" + MONTH + "[ -]?" + YEAR + " " + TIME + ZONE),
          Pattern.compile(MONTH + " " + DAY + " " + YEAR + " " + TIME + ZONE),
          Pattern.compile(MONTH + " " + DAY + " " + TIME + ZONE + " ?\\b" + YEAR),
          Pattern.compile("(?<year>\\d{4})-(?<month>\\d\\d)-" + DAY + "[t ]" + TIME + ZONE));
  private static final Pattern FILLER = Pattern.compile("(?:\\([^()]*\\)|[\\s,])+");

  private MailDates() {}

  /** Keeps the sender's offset, and takes UTC where none is given. Null when it is no date. */
  public static @Nullable OffsetDateTime parse(String wire) {
    String start = wire.substring(0, Math.min(wire.length(), MAX_LENGTH));
    String text = FILLER.matcher(start.toLowerCase(Locale.ROOT)).replaceAll(" ");
    for (Pattern form : FORMS) {
      Matcher date = form.matcher(text);
      if (date.find()) {
        try {
          return timeOf(date);
        } catch (DateTimeException impossible) {
          return null;
        }
      }
    }
    return null;
  }

  private static OffsetDateTime timeOf(Matcher date) {
    int year = number(date, "year");
    int month = MONTHS.indexOf(date.group("month")) + 1;
    int hour = number(date, "hour");
    String half = date.group("half");
    return OffsetDateTime.of(
        year < 50 ? year + 2000 : year < 1000 ? year + 1900 : year,
        month > 0 ? month : number(date, "month"),
        number(date, "day"),
        half == null ? hour : hour % 12 + (half.equals("pm") ? 12 : 0),
        number(date, "minute"),
        Math.min(number(date, "second"), 59),
        0,
        offsetOf(date));
  }

  private static ZoneOffset offsetOf(Matcher date) {
    if (date.group("sign") == null) {
      String zone = date.group("zone");
      return ZoneOffset.ofHours(zone == null ? 0 : ZONE_HOURS.getOrDefault(zone, 0));
    }
    int sign = date.group("sign").equals("-") ? -1 : 1;
    return ZoneOffset.ofHoursMinutes(sign * number(date, "hours"), sign * number(date, "minutes"));
  }

  private static int number(Matcher date, String group) {
    String digits = date.group(group);
    return digits == null ? 0 : Integer.parseInt(digits);
  }
}
