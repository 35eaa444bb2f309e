package dev.protontool.mail.internal.documents.reader;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;

/** The errors that several formats have in common. */
public final class Refusals {
  private Refusals() {}

  public static ToolException tooLarge(String reason) {
    return new ToolException(
        ErrorCode.TOO_LARGE, "This document " + reason + ". Open it in its own program.");
  }

  public static ToolException needsPassword() {
    return new ToolException(
        ErrorCode.UNSUPPORTED,
        "This document is encrypted and needs a password. Open it in its own program, or ask the"
            + " sender for a copy without one.");
  }
}
