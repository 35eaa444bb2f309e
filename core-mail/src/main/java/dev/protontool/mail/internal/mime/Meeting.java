package dev.protontool.mail.internal.mime;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import org.apache.poi.hsmf.datatypes.MAPIProperty;

/** The lines that say when and where an Outlook meeting is, in the manner of a calendar file. */
record Meeting(OutlookItem item) {
  private static final int LOCATION = 0x8208;
  private static final int START = 0x820D;
  private static final int END = 0x820E;
  private static final int REPEATS = 0x8232;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("EEE uuuu-MM-dd HH:mm", Locale.ENGLISH);

  String lines(String messageClass) {
    return title(messageClass)
        + "\n"
        + line("Start", when(START, MAPIProperty.START_DATE, true).orElse("not given"))
        + line("End", when(END, MAPIProperty.END_DATE, false).orElse(""))
        + line("Repeats", item.text(item.tagOf(REPEATS)))
        + line("Where", item.text(item.tagOf(LOCATION)));
  }

  private static String title(String messageClass) {
    return switch (messageClass.substring(messageClass.lastIndexOf('.') + 1)) {
      case "request", "mtgreq" -> "Invitation to a meeting";
      case "canceled", "mtgcncl" -> "Cancelled meeting";
      case "pos", "mtgrespp" -> "Accepted meeting";
      case "neg", "mtgrespn" -> "Declined meeting";
      case "tent", "mtgrespa" -> "Tentatively accepted meeting";
      default -> "Meeting";
    };
  }

  private Optional<String> when(int own, MAPIProperty general, boolean start) {
    return item.time(item.tagOf(own))
        .or(() -> item.time(general.id))
        .map(time -> CLOCK.format(time.atOffset(ZoneOffset.UTC)) + " UTC")
        .or(() -> item.localTime(start).map(time -> CLOCK.format(time) + " (no time zone given)"));
  }

  private static String line(String label, String value) {
    return value.isBlank() ? "" : label + ": " + HeaderText.oneLine(value) + "\n";
  }
}
