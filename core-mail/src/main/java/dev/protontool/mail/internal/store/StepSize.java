package dev.protontool.mail.internal.store;

import java.time.Duration;

/**
 * How many messages a scan takes in its next step. Each step visits every folder, so long ones are
 * cheaper, but the time budget is looked at only between steps.
 */
public final class StepSize {
  private static final long MILLIS_PER_STEP = 700;
  private static final int LONGEST_STEP = 16_384;

  private final Contents contents;
  private final CallBudget call;
  private final int safeStep;
  private int step;
  private long answersBefore;
  private Duration spentBefore;

  /** Steps double up to {@code safeStep}, and past it only as far as the server has kept up. */
  public StepSize(Contents contents, CallBudget call, int firstStep, int safeStep) {
    this.contents = contents;
    this.call = call;
    this.safeStep = safeStep;
    this.step = firstStep;
    this.answersBefore = contents.answers();
    this.spentBefore = call.spent();
  }

  public int step() {
    return step;
  }

  /** Counts the server's answers, as a step served from the cache says nothing about the next. */
  public void stepDone() {
    long answers = contents.answers();
    Duration spent = call.spent();
    long millis = Math.max(1, spent.minus(spentBefore).toMillis());
    long proven = Math.min(LONGEST_STEP, (answers - answersBefore) * MILLIS_PER_STEP / millis);
    step = (int) Math.min(2L * step, Math.max(safeStep, proven));
    answersBefore = answers;
    spentBefore = spent;
  }
}
