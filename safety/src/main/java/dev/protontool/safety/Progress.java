package dev.protontool.safety;

/** Hears how far a long call has got. Interrupt the calling thread to cancel. */
@FunctionalInterface
public interface Progress {
  Progress NONE = (done, total, what) -> {};

  /**
   * Reports one step. A call may have several stages, each counting from zero.
   *
   * @param what the stage, in a few words of our own
   */
  void report(long done, long total, String what);
}
