package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Job;
import dev.protontool.mail.Plan;
import java.util.concurrent.atomic.AtomicBoolean;

/** A plan between its calls. One call at a time works on it. */
public final class HeldPlan {
  final Job job;
  final String target;
  final Plan summary;
  final int discarded;
  final Tally tally = new Tally();
  final AtomicBoolean inUse = new AtomicBoolean();
  volatile Remainder remainder;
  volatile boolean begun;

  /** {@code target} is the job's, under its full name. */
  HeldPlan(Job job, String target, Plan summary, int discarded, Remainder remainder) {
    this.job = job;
    this.target = target;
    this.summary = summary;
    this.discarded = discarded;
    this.remainder = remainder;
  }

  public Job job() {
    return job;
  }

  public Plan summary(boolean needsApproval) {
    return new Plan(
        summary.planId(),
        summary.action(),
        summary.total(),
        summary.oldest(),
        summary.newest(),
        summary.topSenders(),
        summary.sample(),
        summary.starred(),
        summary.fromPeopleWrittenTo(),
        summary.warnings(),
        needsApproval);
  }
}
