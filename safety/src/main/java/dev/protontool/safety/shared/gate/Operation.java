package dev.protontool.safety.shared.gate;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Every tool that goes through the gate, with the most that it can do. */
public enum Operation {
  MARK(Effect.TAG),
  APPLY_LABEL(Effect.TAG),
  REMOVE_LABEL(Effect.REMOVE),
  MOVE_TO_FOLDER(Effect.MOVE),
  CREATE_FOLDER_OR_LABEL(Effect.CREATE),
  RENAME_FOLDER_OR_LABEL(Effect.REMOVE),
  DELETE_LABEL(Effect.REMOVE),
  CREATE_DRAFT(Effect.DRAFT),
  UPDATE_DRAFT(Effect.REDRAFT),
  DELETE_DRAFT(Effect.REMOVE),
  UNDO(Effect.UNDO),
  SAVE_ATTACHMENT(Effect.SAVE_FILE),
  PURGE_ATTACHMENTS(Effect.REMOVE_FILE),
  SNOOZE(Effect.MOVE),
  CREATE_RULE(Effect.CREATE),
  CANCEL_PENDING(Effect.MOVE),
  SEND(Effect.SEND),
  REPLY(Effect.SEND),
  FORWARD(Effect.SEND),
  RESPOND_TO_INVITE(Effect.SEND),
  SEND_DRAFT(Effect.SEND),
  UNSUBSCRIBE(Effect.SEND),
  LIST_VAULTS(Effect.LOOK),
  LIST_SHARES(Effect.LOOK),
  LIST_ITEMS(Effect.LOOK),
  SEARCH_NOTES(Effect.LOOK),
  LIST_FIELDS(Effect.LOOK),
  READ_FIELD(Effect.REVEAL),
  CREATE_FIELD_HANDOFF(Effect.HAND_OFF),
  PASSWORD_HEALTH(Effect.LOOK),
  CREATE_LOGIN(Effect.ADD_LOGIN),
  RUN_COMMAND(Effect.HAND_OFF);

  private final Effect effect;

  Operation(Effect effect) {
    this.effect = effect;
  }

  public static Operation named(String tool) {
    return Stream.of(values())
        .filter(operation -> operation.toString().equals(tool))
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.BAD_ARGUMENT, "The tool must be one of " + List.of(values()) + "."));
  }

  public Effect effect() {
    return effect;
  }

  /** The tool's name. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
