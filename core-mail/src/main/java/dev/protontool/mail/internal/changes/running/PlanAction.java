package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Preview;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.changes.planning.Discards;
import dev.protontool.mail.internal.changes.planning.PlanPreviews;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.outgoing.Discarding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One call's work on a plan, as the gate sees it. */
public final class PlanAction<R extends Record> implements Planned<R>, Discarding {
  private final Run run;
  private final ChangePlan rest;
  private final boolean underWay;
  private final Discards discards;
  private final int discarded;
  private final Executor executor;
  private final PlanPreviews previews;
  private final Function<ChangeReport, R> result;

  public PlanAction(
      Run run,
      Discards discards,
      Executor executor,
      PlanPreviews previews,
      Function<ChangeReport, R> result) {
    this.run = run;
    this.discards = discards;
    this.executor = executor;
    this.previews = previews;
    this.result = result;
    rest = run.rest();
    underWay = run.underWay;
    discarded = underWay ? 0 : discards.in(rest);
  }

  @Override
  public Effect effect() {
    return rest.effect();
  }

  @Override
  public int size() {
    return underWay ? 0 : rest.size();
  }

  @Override
  public boolean needsConfirming() {
    return rest.isBulk() || effect().needsConfirming(rest.size());
  }

  @Override
  public boolean approvalLiftsLimits() {
    return rest.isBulk() && !underWay;
  }

  @Override
  public int discarded() {
    return discarded;
  }

  @Override
  public Optional<String> whyAlwaysAsked() {
    return underWay
        ? Optional.empty()
        : Optional.ofNullable(rest.whyAsk()).or(() -> discards.whyAsk(rest));
  }

  @Override
  public Set<String> digests() {
    return Stream.concat(Stream.of(rest.digest()), rest.savings().map(Step.Saving::digest))
        .collect(Collectors.toSet());
  }

  @Override
  public R run(Permit permit) {
    return result.apply(executor.advance(run, permit));
  }

  @Override
  public Preview shown() {
    return previews.preview(rest);
  }

  @Override
  public Proposal proposal() {
    return previews.question(rest, discarded);
  }

  @Override
  public Map<String, Object> facts() {
    List<MessageRef> messages = run.plan.messages().toList();
    Map<String, Object> facts = new LinkedHashMap<>();
    facts.put("action", rest.action());
    if (messages.isEmpty()) {
      facts.put(
          "folders", rest.steps().stream().flatMap(step -> step.mailboxes().stream()).toList());
    } else if (rest.isBulk() || messages.size() > PlanPreviews.MOST_NAMED) {
      facts.put("total", messages.size());
    } else {
      facts.put("messages", messages);
    }
    Optional.ofNullable(run.id).ifPresent(id -> facts.put("plan_id", id));
    Optional.of(previews.paths(rest))
        .filter(paths -> !paths.isEmpty())
        .ifPresent(paths -> facts.put("files", paths));
    return facts;
  }

  @Override
  public Map<String, Object> factsOf(R done) {
    ChangeReport report = run.report;
    Map<String, Object> facts = new LinkedHashMap<>();
    if (run.id != null) {
      facts.put("done", report.done().size());
      facts.put("failed", report.failed().size());
      facts.put("left", report.messagesLeft());
    } else if (!report.failed().isEmpty() && !report.done().isEmpty()) {
      facts.put(
          "failed_uids",
          report.failed().stream().limit(PlanPreviews.MOST_NAMED).map(Failure::uid).toList());
    }
    Stream.of(report.undoId(), rest.undoes())
        .filter(Objects::nonNull)
        .forEach(id -> facts.put("undo_id", id));
    return facts;
  }
}
