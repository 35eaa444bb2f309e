package dev.protontool.safety;

import org.jspecify.annotations.Nullable;

/**
 * Every failure of the library. The message says what happened and what to do next, and holds
 * neither a secret nor a stranger's words: those go in {@link #details()}.
 */
public final class ToolException extends RuntimeException {
  private final ErrorCode code;
  private final transient @Nullable Record details;

  public ToolException(ErrorCode code, String message) {
    this(code, message, null, null);
  }

  public ToolException(ErrorCode code, String message, @Nullable Throwable cause) {
    this(code, message, cause, null);
  }

  private ToolException(
      ErrorCode code, String message, @Nullable Throwable cause, @Nullable Record details) {
    super(message, cause);
    this.code = code;
    this.details = details;
  }

  /** The same failure, with a record whose components are rendered beside the message. */
  public ToolException withDetails(Record details) {
    return new ToolException(code, getMessage(), getCause(), details);
  }

  public ErrorCode code() {
    return code;
  }

  /** What helps with the next step, such as the attachments to choose from. */
  public @Nullable Record details() {
    return details;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
