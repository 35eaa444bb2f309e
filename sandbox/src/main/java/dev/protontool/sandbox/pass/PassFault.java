package dev.protontool.sandbox.pass;

/** What goes wrong, in every command that it can touch. {@code --version} always works. */
public enum PassFault {
  NONE,
  /** Also ends the session, so it is seen once. */
  REVOKED,
  DEAD_SESSION,
  LOCKED,
  KEYRING_UNREACHABLE,
  WRONG_KEY,
  NETWORK,
  /** The owner has hidden the vault's contents; plain listings still work. */
  CONTENTS_HIDDEN,
  /** A listing succeeds, but drops its first entry with only a log line. */
  UNDECRYPTABLE,
  /** Prints half of its answer and never ends. */
  HANG,
  /** Panics, with its answer in the message. */
  CRASH,
  /** Succeeds, with its answer cut short. */
  NOT_JSON,
  /** Repeats its answer without end. */
  FLOOD,
  /** As in a container. */
  KERNEL_KEYRING_BARRED,
  SHARE_DELETED,
  /** A change is made, and the connection drops before its answer. */
  ANSWER_LOST,
  /** Proton does not take an agent's record of a change, which mostly has been made by then. */
  RECORD_REFUSED,
  /** The plan allows no more aliases, and no custom items. */
  PLAN_LIMIT
}
