package dev.protontool.safety.shared.gate;

import dev.protontool.safety.Mode;

/** What an action does. Its modes, its quota, its confirmation and its MCP hints follow from it. */
public enum Effect {
  /** Shows what exists, and no secret. */
  LOOK(Mode.READONLY, Meter.NONE, Confirm.NEVER, Touch.NOTHING),
  /** Changes nothing, but cannot be taken back, so no client may take it for harmless. */
  REVEAL(Mode.READONLY, Meter.SECRET_READS, Confirm.NEVER, Touch.DISCLOSES),
  /** Puts a secret in a private file, for a script. */
  HAND_OFF(Mode.READONLY, Meter.SECRET_READS, Confirm.NEVER, Touch.ADDS),
  /** Adds to a vault. Its own setting allows that, and no mode of the mailbox does. */
  ADD_LOGIN(Mode.READONLY, Meter.NONE, Confirm.NEVER, Touch.ADDS),
  TAG(Mode.ORGANISE, Meter.WRITES, Confirm.NEVER, Touch.SETS),
  MOVE(Mode.ORGANISE, Meter.WRITES, Confirm.OVER_ONE, Touch.REMOVES),
  CREATE(Mode.ORGANISE, Meter.WRITES, Confirm.ALWAYS, Touch.SETS),
  REMOVE(Mode.ORGANISE, Meter.WRITES, Confirm.ALWAYS, Touch.REMOVES),
  DRAFT(Mode.ORGANISE, Meter.WRITES, Confirm.NEVER, Touch.ADDS),
  REDRAFT(Mode.ORGANISE, Meter.WRITES, Confirm.NEVER, Touch.IRREVOCABLE),
  UNDO(Mode.ORGANISE, Meter.NONE, Confirm.ALWAYS, Touch.IRREVOCABLE),
  SAVE_FILE(Mode.ORGANISE, Meter.NONE, Confirm.NEVER, Touch.ADDS),
  REMOVE_FILE(Mode.ORGANISE, Meter.NONE, Confirm.NEVER, Touch.REMOVES),
  SEND(Mode.FULL, Meter.SENDS, Confirm.ALWAYS, Touch.IRREVOCABLE);

  /** What a quota counts. */
  public enum Meter {
    NONE,
    WRITES,
    SENDS,
    /** Messages put into Trash or Spam without a person's yes. */
    DISCARDS,
    /** The same over a longer time. */
    DAILY_DISCARDS,
    SECRET_READS
  }

  private enum Confirm {
    NEVER,
    OVER_ONE,
    ALWAYS
  }

  private enum Touch {
    NOTHING,
    DISCLOSES,
    /** Doing it twice is the same as once. */
    SETS,
    ADDS,
    REMOVES,
    IRREVOCABLE
  }

  private final Mode leastMode;
  private final Meter meter;
  private final Confirm confirm;
  private final Touch touch;

  Effect(Mode leastMode, Meter meter, Confirm confirm, Touch touch) {
    this.leastMode = leastMode;
    this.meter = meter;
    this.confirm = confirm;
    this.touch = touch;
  }

  public boolean isAllowedIn(Mode mode) {
    return mode.compareTo(leastMode) >= 0;
  }

  /** Whether it needs confirming when it touches so many messages or recipients. */
  public boolean needsConfirming(int size) {
    return confirm == Confirm.ALWAYS || (confirm == Confirm.OVER_ONE && size > 1);
  }

  public boolean isReadOnly() {
    return touch == Touch.NOTHING;
  }

  /** Whether stopping it halfway could leave something half done. */
  boolean changesAnything() {
    return touch != Touch.NOTHING && touch != Touch.DISCLOSES;
  }

  public boolean isDestructive() {
    return touch == Touch.REMOVES || touch == Touch.IRREVOCABLE;
  }

  public boolean isIdempotent() {
    return touch != Touch.ADDS && touch != Touch.IRREVOCABLE;
  }

  Mode leastMode() {
    return leastMode;
  }

  public Meter meter() {
    return meter;
  }
}
