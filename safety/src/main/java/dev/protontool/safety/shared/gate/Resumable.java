package dev.protontool.safety.shared.gate;

/** A plan that was made from a query. A person's yes lifts the limits on how much it may change. */
public interface Resumable {
  /** It passed the gate in an earlier call, where it was counted and approved as a whole. */
  boolean isUnderWay();
}
