package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.UndoList;
import dev.protontool.mail.internal.changes.ChangePlan.Item;
import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.Timeline;
import dev.protontool.mail.internal.store.Trace;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plans the undoing of a change. A moved message is also looked for where it came from, so that an
 * undo, or the change itself, that was cut short anywhere can be finished by repeating it.
 */
public record UndoPlanner(Folders folders, Finder finder, Journal journal) {
  /** With no ID, the latest change. Unless this is a dry run, a spent one is then passed over. */
  public ChangePlan of(@Nullable String id, boolean dryRun) {
    JournalEntry entry = journal.find(id);
    List<UndoStep> all = journal.stepsOf(entry);
    List<Step> steps = new ArrayList<>();
    List<Failure> leftOut = new ArrayList<>();
    for (List<UndoStep> alike :
        all.stream()
            .collect(
                Collectors.groupingBy(
                    step -> List.of(step.kind(), step.folder(), step.target()),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values()) {
      UndoStep first = alike.get(0);
      String needs = first.kind() == Kind.RENAME ? first.folder() : first.target();
      boolean created =
          steps.stream()
              .anyMatch(step -> step.kind() == Kind.CREATE && step.folder().equals(needs));
      try {
        if (first.kind() != Kind.MARK && first.kind() != Kind.CREATE && !created) {
          folders.existing(needs);
        }
      } catch (ToolException gone) {
        alike.forEach(step -> leftOut.add(ChangeReport.failure(step.uid(), gone)));
        continue;
      }
      if (first.isOfMailbox()) {
        steps.add(Step.onMailbox(first.kind(), first.folder(), first.target()));
        continue;
      }
      List<UndoStep> missing = find(alike, first.folder(), steps);
      (first.kind() == Kind.MOVE ? find(missing, first.target(), steps) : missing)
          .forEach(
              step ->
                  leftOut.add(
                      new Failure(
                          step.uid(),
                          null,
                          ErrorCode.NOT_FOUND,
                          "This message is no longer in "
                              + step.folder()
                              + ", so it was left alone.")));
    }
    if (steps.isEmpty()) {
      if (!dryRun) {
        entry.passOver();
      }
      ToolException why = ChangeReport.nothingDone(leftOut, null);
      throw new ToolException(
              why.code(),
              "Nothing of %s (%s) can be undone now. %s"
                  .formatted(entry.id(), entry.action(), why.getMessage()))
          .withDetails(new UndoList(journal.list(Journal.FEW)));
    }
    int discarded =
        steps.stream()
            .filter(
                step ->
                    step.kind() == Kind.MOVE
                        && !step.folder().equals(step.target())
                        && folders.existing(step.target()).isDiscard())
            .mapToInt(step -> step.items().size())
            .sum();
    String action =
        "undo "
            + entry.id()
            + ": "
            + all.stream().map(UndoStep::inWords).distinct().collect(Collectors.joining(", "));
    return new ChangePlan(
        Effect.UNDO, action, steps, leftOut, List.of(), discarded, false, entry.id());
  }

  /** Adds a step for those that a folder holds, and gives the rest. */
  private List<UndoStep> find(List<UndoStep> alike, String folder, List<Step> steps) {
    Function<UndoStep, Trace> trace = step -> new Trace(step.arrival(), step.size());
    List<Mailbox> place =
        folders.exactly(folder).filter(unused -> !alike.isEmpty()).stream().toList();
    Timeline listed = place.isEmpty() ? null : finder.store().of(place.get(0));
    Map<Copy, Item> found = new LinkedHashMap<>();
    List<UndoStep> unsure = new ArrayList<>();
    for (UndoStep step : alike) {
      // One that is still under its UID, with no twin, need not be loaded to be known.
      List<Copy> there = listed == null ? List.of() : listed.at(step.arrival(), step.size());
      if (there.size() != 1
          || there.get(0).uid() != step.uid()
          || found.putIfAbsent(there.get(0), new Item(step.uid(), step.size(), step)) != null) {
        unsure.add(step);
      }
    }
    Finder.Twins twins =
        finder.find(unsure.stream().map(trace).toList(), unsure.isEmpty() ? List.of() : place);
    List<UndoStep> missing = new ArrayList<>();
    for (UndoStep step : unsure) {
      if (twins.unclear().contains(trace.apply(step))) {
        throw new ToolException(
            ErrorCode.FAILED,
            "The server could not give a message of "
                + folder
                + ", so nothing was undone. Try again later.");
      }
      twins.of(trace.apply(step), step.identity()).stream()
          .filter(copy -> !found.containsKey(copy))
          .min(Comparator.comparing(copy -> copy.uid() != step.uid()))
          .ifPresentOrElse(
              copy -> found.put(copy, new Item(copy.uid(), copy.size(), step)),
              () -> missing.add(step));
    }
    found.keySet().stream()
        .findFirst()
        .ifPresent(
            first ->
                steps.add(
                    Step.on(
                        first,
                        alike.get(0).kind(),
                        alike.get(0).target(),
                        List.copyOf(found.values()))));
    return missing;
  }
}
