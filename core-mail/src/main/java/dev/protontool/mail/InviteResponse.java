package dev.protontool.mail;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An answer to the calendar invitation in a message. */
public final class InviteResponse {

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

  private final MessageRef invitation;
  private final Answer answer;
  private final @Nullable String note;
  private final Format format;

  private InviteResponse(
      MessageRef invitation, Answer answer, @Nullable String note, Format format) {
    this.invitation = invitation;
    this.answer = answer;
    this.note = note;
    this.format = format;
  }

  public static InviteResponse of(MessageRef invitation, Answer answer) {
    return new InviteResponse(invitation, answer, null, Format.PLAIN);
  }

  public InviteResponse withNote(@Nullable String text, Format writtenAs) {
    return new InviteResponse(invitation, answer, text, writtenAs);
  }

  public MessageRef invitation() {
    return invitation;
  }

  public Answer answer() {
    return answer;
  }

  /** For the organiser. */
  public @Nullable String note() {
    return note;
  }

  public Format format() {
    return format;
  }
}
