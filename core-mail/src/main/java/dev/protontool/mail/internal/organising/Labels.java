package dev.protontool.mail.internal.organising;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.filing.Filer;
import dev.protontool.mail.internal.filing.Finder;
import dev.protontool.mail.internal.filing.Located;
import dev.protontool.mail.internal.filing.Results;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.undo.Step;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Permit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Plans putting a label on and taking it off. Where a label is a folder, it holds a copy. */
public final class Labels {
  private record Removal(Located message, Copy labelled, Copy survivor) {}

  private Labels() {}

  public static Mailbox find(Visit visit, String typed) {
    Require.folderName("label", typed);
    Kind kind = visit.imap().dialect().labelKind();
    Mailbox label = visit.call().folders().find(typed, mailbox -> mailbox.kind() == kind);
    Require.that(
        label.kind() == kind,
        label.name()
            + " is not a label. Name a label; to file mail, use move_to_folder, and to star it, mark.");
    return label;
  }

  public static Consumer<Permit> planApplying(Work work, List<Described> messages, Mailbox label) {
    List<Located> toLabel = new ArrayList<>();
    Map<Copy, String> sources = new HashMap<>();
    for (Located found : work.locate(messages, List.of(label))) {
      if (found.in(label).isPresent()) {
        work.succeed(found.named(), found.named().copy());
      } else {
        toLabel.add(found);
        sources.put(found.named().copy(), found.identity());
      }
    }
    return permit -> {
      Results results = new Filer(work.visit, permit).copy(sources, label);
      for (Located found : toLabel) {
        Copy named = found.named().copy();
        results.tell(
            named,
            labelled -> {
              work.succeed(found.named(), named);
              work.undoneBy(Step.unlabelling(found, named.mailbox(), label));
            },
            why -> work.fail(found.named(), why));
      }
    };
  }

  public static Consumer<Permit> planRemoving(Work work, List<Described> messages, Mailbox label) {
    Filer.requireExactExpunge(work.visit, label);
    List<Removal> removals = new ArrayList<>();
    for (Located found : work.locate(messages, work.visit.call().folders().everywhere())) {
      Optional<Copy> labelled = found.in(label);
      Optional<Copy> survivor = labelled.flatMap(copy -> survivor(work.visit, found, copy));
      if (labelled.isEmpty()) {
        work.succeed(found.named(), found.named().copy());
      } else if (survivor.isPresent()) {
        removals.add(new Removal(found, labelled.get(), survivor.get()));
      } else {
        work.fail(
            found.named(),
            new ToolException(
                ErrorCode.NOT_PERMITTED,
                label.name()
                    + " may hold the only lasting copy of this message, so taking it out could delete it. Use move_to_folder."));
      }
    }
    return permit -> {
      Results results =
          new Filer(work.visit, permit).expunge(removals.stream().map(Removal::labelled).toList());
      for (Removal removal : removals) {
        results.tell(
            removal.labelled(),
            gone -> {
              work.succeed(removal.message().named(), removal.survivor());
              work.undoneBy(Step.labelling(removal.message(), removal.survivor().mailbox(), label));
            },
            why -> work.fail(removal.message().named(), why));
      }
    };
  }

  /** Where the message remains. Trash and Spam get emptied, so they keep no real copy safe. */
  private static Optional<Copy> survivor(Visit visit, Located message, Copy labelled) {
    boolean realCopy = labelled.mailbox().isRealFolder();
    return message.places().stream()
        .filter(place -> !place.mailbox().equals(labelled.mailbox()))
        .sorted(Comparator.comparing(Copy::mailbox, Mailbox.HOME_FIRST))
        .filter(
            place ->
                !realCopy
                    || (place.mailbox().isRealFolder()
                        && !place.mailbox().isDiscard()
                        && new Finder(visit).provesSurvival(labelled, place)))
        .findFirst();
  }
}
