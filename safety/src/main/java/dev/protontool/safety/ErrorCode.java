package dev.protontool.safety;

import java.util.Locale;

/** Why a call failed. Later releases may add codes; {@link #kind()} places any of them. */
public enum ErrorCode {
  BAD_ARGUMENT(Kind.BAD_INPUT),
  NOT_FOUND(Kind.BAD_INPUT),
  AMBIGUOUS(Kind.BAD_INPUT),
  STALE_UID(Kind.BAD_INPUT),
  TOO_LARGE(Kind.BAD_INPUT),
  UNSUPPORTED(Kind.BAD_INPUT),

  NOT_PERMITTED(Kind.REFUSED),
  CONFIRMATION_REQUIRED(Kind.REFUSED),
  APPROVAL_REQUIRED(Kind.REFUSED),
  RECIPIENT_BLOCKED(Kind.REFUSED),
  SENDER_NOT_ALLOWED(Kind.REFUSED),
  SECRET_IN_MESSAGE(Kind.REFUSED),
  RATE_LIMITED(Kind.REFUSED),
  DUPLICATE_SEND(Kind.REFUSED),
  POLICY_DENIED(Kind.REFUSED),
  POLICY_EXPIRED(Kind.REFUSED),

  NOT_CONFIGURED(Kind.OUTSIDE_TROUBLE),
  UNREACHABLE(Kind.OUTSIDE_TROUBLE),
  LOGIN_FAILED(Kind.OUTSIDE_TROUBLE),
  TIMEOUT(Kind.OUTSIDE_TROUBLE),
  OUTCOME_UNKNOWN(Kind.OUTSIDE_TROUBLE),
  CLI_MISSING(Kind.OUTSIDE_TROUBLE),
  CLI_TOO_OLD(Kind.OUTSIDE_TROUBLE),
  NOT_LOGGED_IN(Kind.OUTSIDE_TROUBLE),
  LOGGED_OUT(Kind.OUTSIDE_TROUBLE),
  LOCKED(Kind.OUTSIDE_TROUBLE),
  KEYRING_UNAVAILABLE(Kind.OUTSIDE_TROUBLE),
  FAILED(Kind.OUTSIDE_TROUBLE);

  /** Who can mend the failure: the caller, the owner, or neither. */
  public enum Kind {
    BAD_INPUT,
    REFUSED,
    OUTSIDE_TROUBLE
  }

  private final Kind kind;

  ErrorCode(Kind kind) {
    this.kind = kind;
  }

  public Kind kind() {
    return kind;
  }

  /** The code as results spell it, such as {@code stale_uid}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
