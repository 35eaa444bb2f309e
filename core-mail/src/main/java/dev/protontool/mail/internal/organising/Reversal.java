package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Changed;
import dev.protontool.mail.Mark;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.filing.Filer;
import dev.protontool.mail.internal.filing.Finder;
import dev.protontool.mail.internal.filing.Results;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Timeline;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.undo.Step;
import dev.protontool.mail.internal.undo.UndoLog;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.gate.Permit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Plans the undoing of a change, for the messages that are still where it left them. */
public final class Reversal {
  private final Visit visit;
  private final Work work;
  private final Map<Described, Step> found = new LinkedHashMap<>();

  private Reversal(Visit visit) {
    this.visit = visit;
    this.work = new Work(visit);
  }

  public static Planned<Changed> of(Visit visit, UndoLog log, UndoLog.Entry entry) {
    Reversal reversal = new Reversal(visit);
    reversal.find(entry.steps());
    Consumer<Permit> commands = reversal.commands();
    return reversal.work.plan(
        Effect.UNDO,
        "undo "
            + entry.id()
            + ": "
            + entry.steps().stream()
                .map(Step::inWords)
                .distinct()
                .collect(Collectors.joining(", ")),
        commands
            .andThen(reversal::restoreLabels)
            .andThen(permit -> log.keepOnly(entry, reversal.worthRetrying())),
        steps -> Optional.empty());
  }

  private void find(List<Step> steps) {
    Map<Step, List<Copy>> suspects = new HashMap<>();
    Map<String, Optional<Timeline>> folders = new HashMap<>();
    for (Step step : steps) {
      Optional<Timeline> folder =
          folders.computeIfAbsent(
              step.folder(), name -> visit.call().folders().exactly(name).map(visit.index()::of));
      suspects.put(step, folder.map(all -> all.at(step.arrival(), step.size())).orElse(List.of()));
    }
    List<Copy> all = suspects.values().stream().flatMap(List::stream).distinct().toList();
    Map<Copy, String> identities = new Finder(visit).identities(all);
    List<Described> unclaimed = new ArrayList<>(visit.contents().describe(all));
    for (Step step : steps) {
      Optional<Described> match =
          unclaimed.stream()
              .filter(message -> suspects.getOrDefault(step, List.of()).contains(message.copy()))
              .filter(message -> step.identity().equals(identities.get(message.copy())))
              .min(Comparator.comparing(message -> message.copy().uid() != step.uid()));
      if (match.isPresent()) {
        unclaimed.remove(match.get());
        found.put(match.get(), step);
        work.add(match.get());
      } else {
        work.miss(
            step.uid(),
            new ToolException(
                ErrorCode.NOT_FOUND,
                "This message is no longer in " + step.folder() + ", so it was left alone."));
      }
    }
  }

  private Consumer<Permit> commands() {
    Map<List<Object>, List<Described>> alike = new LinkedHashMap<>();
    found.forEach(
        (message, step) ->
            alike
                .computeIfAbsent(
                    List.of(step.kind(), step.folder(), step.target()), key -> new ArrayList<>())
                .add(message));
    return alike.values().stream().map(this::commands).reduce(permit -> {}, Consumer::andThen);
  }

  private Consumer<Permit> commands(List<Described> messages) {
    Step step = Objects.requireNonNull(found.get(messages.get(0)));
    try {
      return switch (step.kind()) {
        case MARK -> Marks.plan(work, messages, Mark.named(step.target()));
        case LABEL -> Labels.planApplying(work, messages, existing(step.target()));
        case UNLABEL -> Labels.planRemoving(work, messages, existing(step.target()));
        case MOVE -> Moves.plan(work, messages, existing(step.target()));
      };
    } catch (ToolException e) {
      messages.forEach(message -> work.fail(message, e));
      return permit -> {};
    }
  }

  /**
   * Copies whether or not the label shows the message: Bridge goes on showing a label that Trash
   * has stripped until its next poll, and a second copy into a label only renumbers the message.
   */
  private void restoreLabels(Permit permit) {
    List<Map.Entry<Described, String>> lost = new ArrayList<>();
    for (String name :
        found.values().stream().flatMap(step -> step.labels().stream()).distinct().toList()) {
      Map<Copy, String> sources = new HashMap<>();
      Map<Copy, Described> owners = new HashMap<>();
      found.forEach(
          (message, step) ->
              work.now(message)
                  .filter(now -> step.labels().contains(name))
                  .ifPresent(
                      now -> {
                        sources.put(now, step.identity());
                        owners.put(now, message);
                      }));
      Optional<Mailbox> label = visit.call().folders().exactly(name);
      if (label.isPresent()) {
        Results results = new Filer(visit, permit).copy(sources, label.get());
        owners.forEach(
            (now, message) ->
                results.tell(now, labelled -> {}, why -> lost.add(Map.entry(message, name))));
      }
    }
    for (Map.Entry<Described, String> loss : lost) {
      work.fail(
          loss.getKey(),
          new ToolException(
              ErrorCode.FAILED,
              "The message was moved back, but "
                  + loss.getValue()
                  + " could not be put on it again. Use apply_label."));
    }
  }

  private List<Step> worthRetrying() {
    return found.entrySet().stream()
        .filter(entry -> work.now(entry.getKey()).isEmpty())
        .map(Map.Entry::getValue)
        .toList();
  }

  private Mailbox existing(String name) {
    return visit
        .call()
        .folders()
        .exactly(name)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    name + " no longer exists. Create it again, then repeat the undo."));
  }
}
