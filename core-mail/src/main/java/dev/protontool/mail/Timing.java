package dev.protontool.mail;

import org.jspecify.annotations.Nullable;

/**
 * When a mail is to go, and when to look for an answer to it. Times are ISO 8601, and local unless
 * they give an offset.
 *
 * @param sendAt null for now
 * @param remindAt null for no reminder
 */
public record Timing(@Nullable String sendAt, @Nullable String remindAt) {
  public static Timing sendAt(String time) {
    return new Timing(time, null);
  }

  public static Timing remindAt(String time) {
    return new Timing(null, time);
  }

  /** Whether it leaves nothing for later. */
  public boolean isNone() {
    return sendAt == null && remindAt == null;
  }
}
