package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Failure;
import dev.protontool.mail.FolderChange;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Preview;
import dev.protontool.mail.Row;
import dev.protontool.mail.UndoList;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.mail.internal.view.Rows;
import dev.protontool.safety.Json;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.outgoing.Discarding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A change plan as the gate sees it.
 *
 * @param undoable what else could be undone, asked for only when a preview is wanted
 */
public record PlannedChange<R extends Record>(
    ChangePlan plan,
    Executor executor,
    Function<ChangeReport, R> result,
    Rows rows,
    Supplier<List<UndoList.Entry>> undoable)
    implements Planned<R>, Discarding {
  private static final int MOST_SHOWN = 50;
  private static final int BYTES_OF_ROWS = 5000;
  private static final int BYTES_OF_FAILURES = 1200;

  @Override
  public Effect effect() {
    return plan.effect();
  }

  @Override
  public int size() {
    return plan.size();
  }

  @Override
  public int discarded() {
    return plan.discarded();
  }

  @Override
  public Set<String> digests() {
    return Set.of(plan.digest());
  }

  @Override
  public R run(Permit permit) {
    return result.apply(executor.run(plan, permit));
  }

  @Override
  public Map<String, Object> facts() {
    List<MessageRef> messages = plan.messages().toList();
    return messages.isEmpty()
        ? Map.of(
            "action",
            plan.action(),
            "folders",
            plan.steps().stream()
                .flatMap(step -> Stream.of(step.folder(), step.target()))
                .filter(name -> !name.isEmpty())
                .toList())
        : messages.size() > MOST_SHOWN
            ? Map.of("action", plan.action(), "total", messages.size())
            : Map.of("action", plan.action(), "messages", messages);
  }

  @Override
  public Map<String, Object> factsOf(R done) {
    Map<String, Object> facts = new HashMap<>();
    if (done instanceof Changed changed && !changed.failed().isEmpty()) {
      facts.put(
          "failed_uids", changed.failed().stream().limit(MOST_SHOWN).map(Failure::uid).toList());
    }
    String undoId =
        done instanceof Changed changed ? changed.undoId() : ((FolderChange) done).undoId();
    Stream.of(undoId, plan.undoes())
        .filter(Objects::nonNull)
        .forEach(id -> facts.put("undo_id", id));
    return facts;
  }

  @Override
  public Preview shown() {
    List<Row> listed =
        Fitting.within(
            BYTES_OF_ROWS, rows.of(plan.messages().limit(MOST_SHOWN).toList()), Json::of);
    List<Failure> failed = Fitting.within(BYTES_OF_FAILURES, plan.leftOut(), Json::of);
    List<String> warnings = new ArrayList<>(plan.warnings());
    if (failed.size() < plan.leftOut().size()) {
      warnings.add(
          "%s more messages are left out.".formatted(plan.leftOut().size() - failed.size()));
    }
    return new Preview(
        plan.action(),
        listed,
        (int) plan.messages().count() - listed.size(),
        failed,
        null,
        List.of(),
        List.of(),
        warnings,
        undoable.get());
  }

  @Override
  public Proposal proposal() {
    Preview preview = shown();
    Proposal shown =
        Proposal.of("Put %s of your messages into Trash or Spam?".formatted(discarded()))
            .who("Change", plan.action());
    for (var row : preview.messages()) {
      shown =
          shown.fact(
              row.date().toLocalDate().toString(),
              (row.from() == null ? "" : row.from().address() + ", ") + row.subject());
    }
    return shown.folded("And", preview.moreMessages() == 0 ? "" : preview.moreMessages() + " more");
  }
}
