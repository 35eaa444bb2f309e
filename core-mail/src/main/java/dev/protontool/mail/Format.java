package dev.protontool.mail;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How the text of new mail is written. */
public enum Format {
  PLAIN,
  /** Sent as HTML, with a plain twin. */
  MARKDOWN;

  /** In any letter case; null is {@link #PLAIN}. */
  public static Format named(@Nullable String name) {
    return switch (name == null ? "plain" : name.strip().toLowerCase(Locale.ROOT)) {
      case "plain", "text" -> PLAIN;
      case "markdown", "md" -> MARKDOWN;
      default ->
          throw new ToolException(ErrorCode.BAD_ARGUMENT, "format must be plain or markdown.");
    };
  }
}
