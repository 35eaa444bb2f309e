package dev.protontool.mail.internal.arguments;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.LocalDate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a bad argument, by the name that tools give it. */
public final class Require {
  private static final long MAX_IMAP_NUMBER = 0xFFFF_FFFFL;
  private static final int MAX_TERM_LENGTH = 1000;

  private Require() {}

  public static void that(boolean holds, String message) {
    if (!holds) {
      throw new ToolException(ErrorCode.BAD_ARGUMENT, message);
    }
  }

  public static void between(String name, long value, long least, long most) {
    if (value < least || value > most) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          name + " must be from " + least + " to " + most + ", not " + value + ".");
    }
  }

  /** The choice that prints as what was typed, in any letter case. */
  public static <T> T oneOf(String name, String typed, T[] choices) {
    return Stream.of(choices)
        .filter(choice -> choice.toString().equalsIgnoreCase(typed.strip()))
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.BAD_ARGUMENT,
                    Stream.of(choices)
                        .map(Object::toString)
                        .collect(Collectors.joining(", ", name + " must be one of: ", "."))));
  }

  public static void daysInOrder(@Nullable LocalDate since, @Nullable LocalDate before) {
    that(
        since == null || before == null || since.isBefore(before),
        "before must be a later day than since, because before leaves its own day out. For one day, give the next day as before.");
  }

  public static void atMost(int given, int maxBulk) {
    if (given > maxBulk) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "One call takes %s messages or labels (PROTON_MAX_BULK), not %s. Split them over several calls."
              .formatted(maxBulk, given));
    }
  }

  public static void imapNumber(String name, @Nullable Long value) {
    if (value != null) {
      between(name, value, 1, MAX_IMAP_NUMBER);
    }
  }

  /** A change must never hit whichever message has since been given the number. */
  public static void uidValidity(@Nullable Long value) {
    that(
        value != null,
        "uidvalidity is required to change or send mail. Copy it from the message's row.");
  }

  public static void folderName(String name, String value) {
    that(!value.isBlank(), name + " must name a folder, such as INBOX.");
    term(name, value);
  }

  public static void term(String name, @Nullable String value) {
    if (value != null && value.length() > MAX_TERM_LENGTH) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          name + " is longer than " + MAX_TERM_LENGTH + " characters. Give a shorter one.");
    }
  }
}
