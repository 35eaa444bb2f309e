package dev.protontool.mail;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An answer to the calendar invitation in a message.
 *
 * @param note for the organiser
 */
public record InviteResponse(
    MessageRef invitation, Answer answer, @Nullable String note, Format format) {
  public InviteResponse(MessageRef invitation, Answer answer) {
    this(invitation, answer, null, Format.PLAIN);
  }

  /** Whether the owner comes. */
  public enum Answer {
    ACCEPT,
    TENTATIVE,
    DECLINE;

    public static Answer named(String name) {
      return switch (name.strip().toLowerCase(Locale.ROOT)) {
        case "accept", "accepted" -> ACCEPT;
        case "tentative" -> TENTATIVE;
        case "decline", "declined" -> DECLINE;
        default ->
            throw new ToolException(
                ErrorCode.BAD_ARGUMENT, "response must be accept, tentative or decline.");
      };
    }
  }
}
