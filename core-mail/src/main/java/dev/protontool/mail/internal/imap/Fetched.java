package dev.protontool.mail.internal.imap;

import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;

/** The items of one FETCH reply. */
public record Fetched(Token items) {
  private static final String MONTHS = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";

  public long uid() {
    return items.get("UID").number();
  }

  public long size() {
    return items.get("RFC822.SIZE").number();
  }

  /** Whether an item whose name starts so is here, as it is not in an unrequested flag update. */
  public boolean has(String name) {
    return indexOf(name) >= 0;
  }

  /** Whether a flag, given in upper case, is set. */
  public boolean hasFlag(String flag) {
    return items.get("FLAGS").items().stream().anyMatch(token -> token.is(flag));
  }

  /** The bytes of a section such as {@code 1.2} or {@code HEADER}. */
  public byte[] section(String section) {
    // Servers echo a list of header fields in their own spelling.
    int fields = section.indexOf(' ');
    int index = indexOf("BODY[" + (fields < 0 ? section + "]" : section.substring(0, fields)));
    return index < 0 ? new byte[0] : items.at(index + 1).bytes();
  }

  /**
   * INTERNALDATE in seconds since 1970, or 0 when it is no date. It has a fixed layout, read by
   * position because a formatter would be most of the cost of listing a mailbox.
   */
  public long arrival() {
    String date = items.get("INTERNALDATE").text().strip();
    int day = date.indexOf('-');
    try {
      int month = MONTHS.indexOf(date.substring(day + 1, day + 4).toUpperCase(Locale.ROOT));
      return LocalDateTime.of(
              Integer.parseInt(date, day + 5, day + 9, 10),
              Math.floorDiv(month, 3) + 1,
              Integer.parseInt(date, 0, day, 10),
              Integer.parseInt(date, day + 10, day + 12, 10),
              Integer.parseInt(date, day + 13, day + 15, 10),
              Integer.parseInt(date, day + 16, day + 18, 10))
          .toEpochSecond(ZoneOffset.of(date.substring(day + 19)));
    } catch (DateTimeException | IndexOutOfBoundsException | NumberFormatException e) {
      return 0;
    }
  }

  private int indexOf(String name) {
    List<Token> all = items.items();
    for (int i = 0; i + 1 < all.size(); i += 2) {
      if (all.get(i).startsWith(name)) {
        return i;
      }
    }
    return -1;
  }
}
