package dev.protontool.mail.internal.imap;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The items of one FETCH reply. */
public record Fetched(Token items) {
  /**
   * The message's own header. Where a sender has made the whole message an attached one, Bridge
   * answers BODY[HEADER] and HEADER.FIELDS from the inner message, all of which that sender wrote.
   */
  public static final String HEADER = "RFC822.HEADER";

  private static final String[] MONTHS =
      "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" ", -1);

  public long uid() {
    return items.get("UID").number();
  }

  public long size() {
    return items.get("RFC822.SIZE").number();
  }

  /** Whether an item whose name starts so is here, as it is not in an unrequested flag update. */
  public boolean has(String name) {
    return items.valueAfter(name, false) != null;
  }

  /** In upper case. */
  public Set<String> flags() {
    return items.get("FLAGS").items().stream()
        .map(flag -> flag.text().toUpperCase(Locale.ROOT))
        .collect(Collectors.toSet());
  }

  public byte[] header() {
    return items.get(HEADER).bytes();
  }

  /** The bytes of a section such as {@code 1.2} or {@code TEXT}. */
  public byte[] section(String section) {
    String name = "BODY[" + section + "]";
    Token value = items.valueAfter(name, false);
    return value == null ? new byte[0] : value.bytes();
  }

  /**
   * INTERNALDATE in seconds since 1970, or 0 when it is no date. It has a fixed layout, read by
   * position because a formatter would be most of the cost of listing a mailbox.
   */
  public long arrival() {
    byte[] date = items.get("INTERNALDATE").bytes();
    int zone = date.length - "+0200".length();
    int year = zone - "2026 09:30:00 ".length();
    int month = year - "Jul-".length();
    if (month < "1-".length()) {
      return 0;
    }
    try {
      long day =
          LocalDate.of(
                  (int) Token.number(date, year, zone),
                  monthAt(date, month),
                  (int) Token.number(date, date[0] == ' ' ? 1 : 0, month))
              .toEpochDay();
      long offset = twoDigits(date, zone + 1) * 60 + twoDigits(date, zone + 3);
      long minutes = twoDigits(date, year + 5) * 60 + twoDigits(date, year + 8);
      return (day * 24 * 60 + minutes + (date[zone] == '-' ? offset : -offset)) * 60
          + twoDigits(date, year + 11);
    } catch (DateTimeException e) {
      return 0;
    }
  }

  private static int monthAt(byte[] date, int at) {
    for (int month = 0; month < MONTHS.length; month++) {
      if (Token.startsWith(date, at, date.length, MONTHS[month])) {
        return month + 1;
      }
    }
    return 0;
  }

  private static long twoDigits(byte[] date, int at) {
    return Token.number(date, at, at + 2);
  }
}
