package dev.protontool.mail.internal.changes.planning;

import dev.protontool.safety.shared.gate.Effect;

/** A job that has proved sound, with its folder or label under its full name. */
interface Goal {
  Effect effect();

  /** What it does and where. Equal for two ways to ask for the same. */
  String action();

  /**
   * Adds the steps for these messages, and their share.
   *
   * @param bulk only a sample is shown, so no message need be looked at before its turn
   */
  void add(Chosen chosen, Outline outline, boolean bulk);
}
