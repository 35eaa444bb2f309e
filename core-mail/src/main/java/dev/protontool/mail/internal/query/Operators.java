package dev.protontool.mail.internal.query;

import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.store.cache.Phrase;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The meaning of each {@code name:value} of a query. A bad value is a {@link ToolException}. */
record Operators(ZonedDateTime now) {
  static final List<String> NAMES =
      List.of(
          "from",
          "to",
          "cc",
          "bcc",
          "subject",
          "filename",
          "list",
          "label",
          "in",
          "after",
          "before",
          "older_than",
          "newer_than",
          "larger",
          "smaller",
          "has",
          "is");

  private static final Pattern AGE = Pattern.compile("(\\d{1,4})([hdwmy])");
  private static final Pattern SIZE = Pattern.compile("(\\d{1,12}(?:\\.\\d{1,3})?)([kmg]?)b?");

  /** An empty name is a bare word or phrase. Outside quotes a star is a wildcard. */
  Condition meaning(String name, String value, boolean quoted) {
    String lower = value.toLowerCase(Locale.ROOT);
    return switch (name) {
      case "" -> words(Condition.Field.ANYWHERE, value, quoted);
      case "from", "to", "cc", "bcc" ->
          lower.equals("me") ? new Condition.Me(field(name)) : words(field(name), value, quoted);
      case "label", "in" -> place(value, name.equals("label"));
      case "after" -> new Condition.Arrived(day(name, value), Long.MAX_VALUE);
      case "before" -> new Condition.Arrived(Long.MIN_VALUE, day(name, value));
      case "newer_than" -> new Condition.Arrived(ago(lower), Long.MAX_VALUE);
      case "older_than" -> new Condition.Arrived(Long.MIN_VALUE, ago(lower));
      case "larger" -> new Condition.Size(bytes(lower), Long.MAX_VALUE);
      case "smaller" -> new Condition.Size(-1, bytes(lower));
      case "has" -> {
        Require.that(
            lower.matches("attachments?"),
            "has: takes attachment only. For a kind of file, write filename:pdf.");
        yield Condition.Is.WITH_DOCUMENT;
      }
      case "is" -> state(lower.replace('_', '-'));
      default -> words(field(name), value, quoted);
    };
  }

  private static Condition.Field field(String name) {
    return Condition.Field.valueOf(name.toUpperCase(Locale.ROOT));
  }

  private static Condition words(Condition.Field field, String value, boolean quoted) {
    Phrase phrase =
        quoted ? new Phrase(value) : Phrase.withWildcards(value, field != Condition.Field.ANYWHERE);
    Require.that(!phrase.isEmpty(), "there is nothing to look for.");
    return new Condition.Words(field, phrase);
  }

  private static Condition place(String name, boolean label) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "anywhere" -> Condition.Is.IN_ANY_FOLDER;
      case "starred" -> state("starred");
      default -> new Condition.In(name, label);
    };
  }

  private static Condition state(String name) {
    return switch (name) {
      case "unread" -> new Condition.Flag("UNSEEN");
      case "read" -> new Condition.Not(state("unread"));
      case "starred", "flagged" -> new Condition.Flag("FLAGGED");
      case "answered" -> new Condition.Flag("ANSWERED");
      case "bulk" -> Condition.Is.BULK;
      case "invite", "invitation" -> Condition.Is.INVITE;
      case "awaiting-me" -> Condition.Is.AWAITING_ME;
      case "awaiting-them" -> Condition.Is.AWAITING_THEM;
      default ->
          throw new ToolException(
              ErrorCode.BAD_ARGUMENT,
              "is: takes unread, read, starred, answered, bulk, invite, awaiting-me or awaiting-them.");
    };
  }

  private long day(String name, String value) {
    return Days.parse(name + ":", value).atStartOfDay(now.getZone()).toEpochSecond();
  }

  private long ago(String value) {
    Matcher age = AGE.matcher(value);
    Require.that(age.matches(), "an age is a number and h, d, w, m or y, as in 7d.");
    ChronoUnit unit =
        switch (age.group(2)) {
          case "h" -> ChronoUnit.HOURS;
          case "d" -> ChronoUnit.DAYS;
          case "w" -> ChronoUnit.WEEKS;
          case "m" -> ChronoUnit.MONTHS;
          default -> ChronoUnit.YEARS;
        };
    return now.minus(Long.parseLong(age.group(1)), unit).toEpochSecond();
  }

  private static long bytes(String value) {
    Matcher size = SIZE.matcher(value);
    Require.that(size.matches(), "a size is a number of bytes, or of K, M or G, as in 5M.");
    int power = List.of("", "k", "m", "g").indexOf(size.group(2));
    return (long) (Double.parseDouble(size.group(1)) * Math.pow(1024, power));
  }
}
