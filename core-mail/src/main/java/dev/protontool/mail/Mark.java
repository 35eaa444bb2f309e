package dev.protontool.mail;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Locale;

/** What {@link Mail#mark} can do. */
public enum Mark {
  READ,
  UNREAD,
  STAR,
  UNSTAR;

  public static Mark named(String action) {
    try {
      return valueOf(action.strip().toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT, "action must be read, unread, star or unstar.");
    }
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
