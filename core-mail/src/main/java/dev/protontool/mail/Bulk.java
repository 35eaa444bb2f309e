package dev.protontool.mail;

import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.account.Services;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.changes.planning.Planner;
import dev.protontool.mail.internal.changes.running.HeldPlans;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.gate.Operation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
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
    return plan(job, services -> List.of(found(job, selection, services)));
  }

  /** The same for mail that goes to several folders: one plan, one approval and one undo. */
  public Plan plan(Moves moves) {
    return plan(
        Job.moveTo(""),
        services ->
            moves.entries.stream()
                .map(
                    entry -> {
                      Job job =
                          Job.builder(Job.Kind.MOVE_TO_FOLDER, entry.toFolder())
                              .create(moves.create)
                              .build();
                      return entry.found() != null
                          ? found(job, entry.found(), services)
                          : services.planner().named(job, Objects.requireNonNull(entry.named()));
                    })
                .toList());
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

  /**
   * Does a job with named messages. Saving gives a {@link PlanResult}, and the rest {@link
   * Changed}.
   */
  public Outcome<?> change(Job job, MessageRefs refs, Intent intent) {
    return job.kind() == Job.Kind.SAVE_ATTACHMENT
        ? save(job, refs, intent)
        : file(job, refs, intent);
  }

  /** The files of one message keep their names, and those of several get date and sender too. */
  public Outcome<PlanResult> save(Job job, MessageRefs refs, Intent intent) {
    Require.that(job.kind() == Job.Kind.SAVE_ATTACHMENT, "The job must be to save attachments.");
    return submit(
        PlanResult.class,
        operation(job),
        intent,
        services -> {
          HeldPlans.Held held = account.plans().prepare(job, planOf(job, refs, services));
          return services.planned(
              held.run(),
              report -> {
                PlanResult result = report.ofPlan(held.id(), services.view());
                if (result.left() > 0) {
                  account.plans().add(held);
                }
                return result;
              });
        });
  }

  /** As {@link Mail#undo}. With some left, the same ID goes on. */
  public Outcome<Changed> undo(@Nullable String undoId, Intent intent) {
    return file(
        Operation.UNDO, intent, services -> services.undoPlanner().of(undoId, intent.isPreview()));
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

  Outcome<Changed> file(Job job, MessageRefs refs, Intent intent) {
    return file(operation(job), intent, services -> planOf(job, refs, services));
  }

  Outcome<Changed> file(
      Operation operation, Intent intent, Function<Services, ChangePlan> planner) {
    return submit(
        Changed.class,
        operation,
        intent,
        services ->
            services.planned(
                planner.apply(services), report -> report.ofMessages(services.view())));
  }

  private ChangePlan planOf(Job job, MessageRefs refs, Services services) {
    Require.atMost(refs.uids().size(), account.maxBulk());
    return services.planner().of(job, refs);
  }

  private static Planner.Part found(Job job, Search selection, Services services) {
    Require.that(
        selection.query() == null || !selection.query().isBlank(),
        "query is empty. For all mail of a folder, write in:NAME.");
    return services.found(job, selection);
  }

  private Plan plan(Job job, Function<Services, List<Planner.Part>> parts) {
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
                      ChangePlan plan = services.planner().inBulk(parts.apply(services));
                      HeldPlans.Held held = account.plans().prepare(job, plan);
                      Planned<PlanResult> run = toRun(held, services);
                      passage.submit(run);
                      Plan summary =
                          services.previews().summary(held.id(), plan, passage.needsApproval(run));
                      account.plans().add(held);
                      return summary;
                    }));
  }

  /** A call that names another tool or target than its plan has misunderstood it. */
  private Outcome<PlanResult> run(HeldPlans.Held held, Job meant, Intent intent) {
    return submit(
        PlanResult.class,
        operation(meant),
        intent,
        services -> {
          Require.that(
              services.planner().agrees(meant, held.job()),
              "This plan is to %s. Give its plan_id to the tool that made it, with no other target, or make a new plan."
                  .formatted(held.action()));
          return toRun(held, services);
        });
  }

  private static Planned<PlanResult> toRun(HeldPlans.Held held, Services services) {
    return services.planned(held.run(), report -> report.ofPlan(held.id(), services.view()));
  }

  private <R extends Record> Outcome<R> submit(
      Class<R> type, Operation operation, Intent intent, Function<Services, Planned<?>> planner) {
    return new Outcome<>(type, account.change(operation, intent, time, progress, planner));
  }

  private static Operation operation(Job job) {
    return switch (job.kind()) {
      case MARK -> Operation.MARK;
      case APPLY_LABEL -> Operation.APPLY_LABEL;
      case REMOVE_LABEL -> Operation.REMOVE_LABEL;
      case MOVE_TO_FOLDER -> Operation.MOVE_TO_FOLDER;
      case SAVE_ATTACHMENT -> Operation.SAVE_ATTACHMENT;
    };
  }
}
