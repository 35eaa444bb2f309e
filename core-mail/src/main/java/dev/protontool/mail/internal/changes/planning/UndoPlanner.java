package dev.protontool.mail.internal.changes.planning;

import dev.protontool.mail.Failure;
import dev.protontool.mail.Folder;
import dev.protontool.mail.Mark;
import dev.protontool.mail.UndoList;
import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Failures;
import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.MessageChange;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.changes.journal.Journal;
import dev.protontool.mail.internal.changes.journal.JournalEntry;
import dev.protontool.mail.internal.changes.journal.UndoStep;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Effect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plans the undoing of a change. A moved message is also looked for where it came from, so that an
 * undo, or the change itself, that was cut short anywhere can be finished by repeating it.
 */
public record UndoPlanner(Folders folders, Finder finder, MailView view, Journal journal) {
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
      Function<UndoStep, Failure> failure;
      List<UndoStep> missing = alike;
      Optional<String> gone =
          needs(alike.get(0))
              .filter(name -> folders.exactly(name).isEmpty())
              .filter(name -> !steps.contains(new Step.Creating(name)));
      if (gone.isPresent()) {
        failure = step -> Failures.of(step.uid(), Folders.gone(gone.get()));
      } else {
        missing = add(alike, all, steps);
        failure =
            step ->
                new Failure(
                    step.uid(),
                    null,
                    ErrorCode.NOT_FOUND,
                    "This message is no longer in " + step.folder() + ", so it was left alone.");
      }
      missing.stream().filter(step -> !step.hidden()).map(failure).forEach(leftOut::add);
    }
    if (steps.isEmpty()) {
      if (!dryRun) {
        entry.passOver();
      }
      ToolException why =
          leftOut.isEmpty()
              ? new ToolException(ErrorCode.NOT_FOUND, "Its mail is gone.")
              : Failures.nothingDone(leftOut, null);
      throw new ToolException(
              why.code(),
              "Nothing of %s (%s) can be undone now. %s"
                  .formatted(entry.id(), entry.action(), why.getMessage()))
          .withDetails(new UndoList(journal.list(Journal.FEW)));
    }
    String action =
        "undo "
            + entry.id()
            + ": "
            + all.stream()
                .filter(step -> !step.hidden())
                .map(UndoStep::inWords)
                .distinct()
                .collect(Collectors.joining(", "));
    return ChangePlan.of(Effect.UNDO, action, steps, leftOut, List.of()).undoing(entry.id());
  }

  private static Optional<String> needs(UndoStep step) {
    return switch (step.kind()) {
      case MARK, CREATE -> Optional.empty();
      case LABEL, UNLABEL, MOVE -> Optional.of(step.target());
      case RENAME -> Optional.of(step.folder());
    };
  }

  /** Adds the steps for what can be found, and gives the rest. */
  private List<UndoStep> add(List<UndoStep> alike, List<UndoStep> all, List<Step> steps) {
    String folder = alike.get(0).folder();
    String target = alike.get(0).target();
    // The plan that marked or labelled a message may have gone on to move it.
    Supplier<Stream<String>> hereOrMoved =
        () ->
            Stream.concat(
                Stream.of(folder),
                all.stream()
                    .filter(step -> step.kind() == UndoStep.Kind.MOVE)
                    .map(UndoStep::folder));
    return switch (alike.get(0).kind()) {
      case CREATE -> add(new Step.Creating(folder), steps);
      case RENAME -> add(new Step.Renaming(folder, target), steps);
      case MARK ->
          add(new MessageChange.Marking(Mark.named(target)), alike, hereOrMoved.get(), steps);
      case LABEL -> add(new MessageChange.Labelling(target), alike, hereOrMoved.get(), steps);
      case UNLABEL -> add(new MessageChange.Unlabelling(target), alike, hereOrMoved.get(), steps);
      case MOVE -> add(new MessageChange.Moving(target), alike, Stream.of(folder, target), steps);
    };
  }

  private static List<UndoStep> add(Step step, List<Step> steps) {
    steps.add(step);
    return List.of();
  }

  private List<UndoStep> add(
      MessageChange change, List<UndoStep> alike, Stream<String> places, List<Step> steps) {
    List<UndoStep> missing = alike;
    for (Mailbox place :
        places.distinct().map(folders::exactly).flatMap(Optional::stream).toList()) {
      Map<Copy, UndoStep> found = finder.recognise(missing, place);
      // A deleted label came off hidden mail too, and its messages are journalled in All Mail.
      Set<Copy> unseen =
          change instanceof MessageChange.Labelling labelling
                  && place.role() == Folder.Role.ALL
                  && folders.exactly(labelling.label()).filter(Mailbox::isRealFolder).isEmpty()
              ? view.hiddenAmong(found.keySet())
              : Set.of();
      found.keySet().stream()
          .collect(Collectors.partitioningBy(unseen::contains))
          .forEach(
              (isHidden, copies) -> {
                if (!copies.isEmpty()) {
                  List<Step.Item> items =
                      copies.stream()
                          .map(copy -> new Step.Item(copy.uid(), copy.size(), found.get(copy)))
                          .toList();
                  steps.add(
                      new Step.OnMessages(
                          change, place.name(), copies.get(0).uidValidity(), items, isHidden));
                }
              });
      Set<UndoStep> placed = Set.copyOf(found.values());
      missing = missing.stream().filter(step -> !placed.contains(step)).toList();
    }
    return missing;
  }
}
