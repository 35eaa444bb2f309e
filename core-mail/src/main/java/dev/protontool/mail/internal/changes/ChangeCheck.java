package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Mark;
import dev.protontool.mail.internal.changes.journal.UndoStep;
import dev.protontool.mail.internal.changes.journal.UndoStep.Kind;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides from a fresh look what a change must do to each message. The planner asks it for the
 * preview, and the executor again under the lock.
 */
public record ChangeCheck(MailStore store, Contents contents, Finder finder) {
  /**
   * A message that is not yet as was asked.
   *
   * @param source the copy that the command names
   * @param stays the copy that names it afterwards, unless it moves
   * @param undo null when nothing could put it back
   */
  public record Needed(Located message, Copy source, Copy stays, @Nullable UndoStep undo) {}

  /**
   * What a look found.
   *
   * @param settled the named copies that need no command, or can be given none
   */
  public record Findings(List<Needed> needed, Results settled, Set<String> warnings) {}

  /** Takes copies of one mailbox. */
  public Findings of(MessageChange change, List<Copy> named) {
    Findings findings = new Findings(new ArrayList<>(), new Results(), new LinkedHashSet<>());
    if (named.isEmpty()) {
      return findings;
    }
    Folders folders = store.folders();
    Rule rule =
        change.match(
            marking ->
                new Rule(
                    List.of(),
                    true,
                    false,
                    (found, flags) -> marking(found, marking, flags, findings)),
            labelling -> {
              Mailbox label = folders.existing(labelling.label());
              return new Rule(
                  List.of(label),
                  false,
                  false,
                  (found, flags) -> labelling(found, label, findings));
            },
            unlabelling -> {
              Mailbox label = folders.existing(unlabelling.label());
              return new Rule(
                  folders.everywhere(),
                  false,
                  true,
                  (found, flags) -> unlabelling(found, label, findings));
            },
            moving -> {
              Mailbox target = folders.existing(moving.folder());
              return new Rule(
                  store.dialect().toCheckBeforeMoving(named.get(0).mailbox(), folders),
                  target.isDiscard(),
                  !store.can("MOVE"),
                  (found, flags) -> moving(found, target, flags, findings));
            });
    Map<Copy, Located> located = finder.locate(named, rule.lookIn());
    Map<Copy, Set<String>> flags = rule.needsFlags() ? contents.flags(named) : Map.of();
    for (Copy copy : named) {
      Located found = located.get(copy);
      if (found == null || (rule.needsFlags() && !flags.containsKey(copy))) {
        findings.settled().failed(copy, contents.unavailable(copy));
      } else {
        rule.judge().accept(found, flags.getOrDefault(copy, Set.of()));
      }
    }
    if (rule.expunges()) {
      findings.needed().stream()
          .map(one -> one.source().mailbox())
          .filter(source -> !source.isView())
          .distinct()
          .forEach(this::requireExactExpunge);
    }
    return findings;
  }

  /** What one kind of change must know of a message, and what it makes of that. */
  private record Rule(
      List<Mailbox> lookIn,
      boolean needsFlags,
      boolean expunges,
      BiConsumer<Located, Set<String>> judge) {}

  private void marking(
      Located found, MessageChange.Marking marking, Set<String> flags, Findings findings) {
    Copy copy = found.named();
    if (flags.contains(marking.flag()) == marking.sets()) {
      findings.settled().succeeded(copy, copy);
      return;
    }
    Mark opposite =
        switch (marking.mark()) {
          case READ -> Mark.UNREAD;
          case UNREAD -> Mark.READ;
          case STAR -> Mark.UNSTAR;
          case UNSTAR -> Mark.STAR;
        };
    // A message that loses its star leaves Starred.
    Mailbox lasting =
        copy.mailbox().role() == Role.STARRED
            ? store.folders().withRole(Role.ALL).orElse(copy.mailbox())
            : copy.mailbox();
    findings
        .needed()
        .add(
            new Needed(
                found,
                copy,
                copy,
                UndoStep.of(
                    Kind.MARK, lasting, copy, found.identity(), opposite.toString(), List.of())));
  }

  private static void labelling(Located found, Mailbox label, Findings findings) {
    Copy copy = found.named();
    if (found.in(label).isPresent()) {
      findings.settled().succeeded(copy, copy);
    } else {
      findings
          .needed()
          .add(
              new Needed(
                  found,
                  copy,
                  copy,
                  UndoStep.of(
                      Kind.UNLABEL,
                      copy.mailbox(),
                      copy,
                      found.identity(),
                      label.name(),
                      List.of())));
    }
  }

  /** Where a label is a folder, Trash and Spam get emptied and so keep no real copy safe. */
  private void unlabelling(Located found, Mailbox label, Findings findings) {
    Copy labelled = found.in(label).orElse(null);
    if (labelled == null) {
      if (label.role() == Role.INBOX && found.named().mailbox().isDiscard()) {
        findings
            .settled()
            .failed(
                found.named(),
                new ToolException(
                    ErrorCode.UNSUPPORTED,
                    "Here archiving takes mail out of INBOX. Move it there first."));
      } else {
        findings.settled().succeeded(found.named(), found.named());
      }
      return;
    }
    found.places().stream()
        .filter(place -> !place.mailbox().equals(label))
        .sorted(Comparator.comparing(Copy::mailbox, Mailbox.HOME_FIRST))
        .filter(
            place ->
                !label.isRealFolder()
                    || (place.mailbox().role() == Role.ALL && store.dialect().archivesInAllMail())
                    || (place.mailbox().isRealFolder()
                        && !store.folders().isDiscarded(place.mailbox().name())
                        && finder.provesSurvival(labelled, place)))
        .findFirst()
        .ifPresentOrElse(
            survivor ->
                findings
                    .needed()
                    .add(
                        new Needed(
                            found,
                            labelled,
                            survivor,
                            UndoStep.of(
                                Kind.LABEL,
                                survivor.mailbox(),
                                survivor,
                                found.identity(),
                                label.name(),
                                List.of()))),
            () ->
                findings
                    .settled()
                    .failed(
                        found.named(),
                        new ToolException(
                            ErrorCode.NOT_PERMITTED,
                            label.name()
                                + " may hold the only lasting copy of this message, so taking it out could delete it. Use move_to_folder.")));
  }

  /** Always from the real folder, and never to where it already is. */
  private void moving(Located found, Mailbox target, Set<String> flags, Findings findings) {
    Optional<Copy> there = found.in(target);
    if (there.isPresent()) {
      rivalOf(target, found)
          .ifPresentOrElse(
              rival ->
                  findings
                      .settled()
                      .failed(
                          found.named(),
                          new ToolException(
                              ErrorCode.OUTCOME_UNKNOWN,
                              "Another program has just filed this message, and Bridge shows it in both %s and %s until it hears from Proton. It was left alone: repeat this in a minute."
                                  .formatted(target.name(), rival.mailbox().name()))),
              () -> findings.settled().succeeded(found.named(), there.get()));
      return;
    }
    Optional<Copy> home = found.where(Mailbox::isRealFolder);
    Copy source =
        home.or(() -> found.where(mailbox -> mailbox.role() == Role.ALL)).orElse(found.named());
    if (store.dialect().forbidsMove(source.mailbox(), target)) {
      findings
          .settled()
          .failed(
              found.named(),
              new ToolException(
                  ErrorCode.UNSUPPORTED,
                  "Bridge never moves mail from %s to %s."
                      .formatted(source.mailbox().name(), target.name())));
      return;
    }
    Optional<Mailbox> back =
        home.map(Copy::mailbox)
            .or(() -> store.folders().withRole(Role.ARCHIVE).filter(archive -> target.isDiscard()));
    if (home.isEmpty()) {
      findings
          .warnings()
          .add(
              "Some of this mail is in no folder. "
                  + back.map(folder -> "Undo puts it in " + folder.name() + ".")
                      .orElse("Filing it cannot be undone."));
    }
    List<String> atRisk = new ArrayList<>(target.isDiscard() ? found.labels() : List.of());
    if (target.role() == Role.TRASH && !atRisk.isEmpty()) {
      findings.warnings().add("Trash takes the labels off a message; undo puts them back.");
    }
    // To Proton the star is one more label.
    if (store.dialect().relaysChanges() && flags.contains("\\FLAGGED")) {
      store.folders().withRole(Role.STARRED).ifPresent(starred -> atRisk.add(starred.name()));
    }
    findings
        .needed()
        .add(
            new Needed(
                found,
                source,
                source,
                back.map(
                        folder ->
                            UndoStep.of(
                                Kind.MOVE, target, source, found.identity(), folder.name(), atRisk))
                    .orElse(null)));
  }

  /**
   * A copy in a second folder, where Proton allows only one. Nothing tells which of the two is out
   * of date. One's own mail can be in two for good.
   */
  private Optional<Copy> rivalOf(Mailbox target, Located found) {
    return found.where(
        mailbox ->
            store.dialect().relaysChanges()
                && mailbox.isRealFolder()
                && !mailbox.equals(target)
                && Stream.of(mailbox, target).noneMatch(one -> one.role() == Role.SENT));
  }

  /** Refuses, before anything is changed, a server that could only expunge more than was named. */
  private void requireExactExpunge(Mailbox mailbox) {
    if (!store.dialect().mayExpunge(mailbox) || !store.can("UIDPLUS")) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This server cannot take single messages out of "
              + mailbox.name()
              + " without risk to other mail. Use a mail program for this.");
    }
  }
}
