package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.HeldPlan;
import dev.protontool.mail.internal.changes.JobPlanner;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.gate.Operation;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Work on many messages at once, from {@link Mail#bulk}. A call begins no new chunk once its time
 * is up, and says how much is left.
 */
public final class Bulk {
  private final Account account;
  private final Duration time;
  private final Progress progress;

  Bulk(Account account, Duration time, Progress progress) {
    this.account = account;
    this.time = time;
    this.progress = progress;
  }

  /** Fixes the messages that match now, whatever the search's limit, and changes nothing. */
  public Plan plan(Job job, Search selection) {
    Require.that(
        selection.query() == null || !selection.query().isBlank(),
        "query is empty. For all mail of a folder, write in:NAME.");
    return account
        .gate()
        .guard(
            operation(job),
            Intent.PREVIEW,
            passage ->
                account.answer(
                    time,
                    progress,
                    services -> {
                      HeldPlan held =
                          services
                              .jobs()
                              .of(
                                  job,
                                  () ->
                                      services
                                          .searcher(selection)
                                          .everything(JobPlanner.MOST_MESSAGES));
                      Planned<PlanResult> run = services.jobs().toRun(held, job);
                      passage.submit(run);
                      account.plans().add(held);
                      return held.summary(((Previewed) passage.preview(run)).needsApproval());
                    }));
  }

  /** Carries out a plan, or goes on with it. */
  public Outcome<PlanResult> carryOut(String planId, Intent intent) {
    return account.plans().using(planId, held -> run(held, held.job(), intent));
  }

  /**
   * The same, if the plan is of the kind that is {@code meant}, and has its target if one is given.
   */
  public Outcome<PlanResult> carryOut(Job meant, String planId, Intent intent) {
    return account.plans().using(planId, held -> run(held, meant, intent));
  }

  /** Saves the files of messages that are named, which needs no confirming. */
  public Outcome<PlanResult> save(Job job, MessageRefs refs, Intent intent) {
    Require.that(job.kind() == Job.Kind.SAVE_ATTACHMENT, "The job must be to save attachments.");
    Require.atMost(refs.uids().size(), account.maxBulk());
    return new Outcome<>(
        PlanResult.class,
        account.change(
            operation(job),
            intent.isPreview() ? intent : Intent.CONFIRMED,
            time,
            progress,
            services -> {
              HeldPlan held = services.jobs().saving(job, services.view().select(refs));
              account.plans().add(held);
              return services.jobs().toRun(held, job);
            }));
  }

  /** As {@link Mail#undo}. With some left, the same ID goes on. */
  public Outcome<Changed> undo(@Nullable String undoId, Intent intent) {
    return new Outcome<>(
        Changed.class,
        account.change(
            Operation.UNDO,
            intent,
            time,
            progress,
            services ->
                services.planned(
                    services.undoPlanner().of(undoId, intent.isPreview()),
                    report -> report.ofMessages(services.view()))));
  }

  /**
   * Writes every match to a new file or folder, as the server gives it. After an interruption the
   * same call goes on. It is for the owner, and writes wherever it is told to.
   */
  public Exported export(Search selection, Path to, Exported.Format format) {
    return account.answer(
        time,
        progress,
        services ->
            services
                .exporter()
                .export(
                    account.name() + selection,
                    () -> services.searcher(selection).everything(Integer.MAX_VALUE - 1),
                    to,
                    format));
  }

  private Outcome<PlanResult> run(HeldPlan held, Job meant, Intent intent) {
    return new Outcome<>(
        PlanResult.class,
        account.change(
            operation(meant),
            intent,
            time,
            progress,
            services -> services.jobs().toRun(held, meant)));
  }

  static Operation operation(Job job) {
    return Operation.valueOf(job.kind().name());
  }
}
