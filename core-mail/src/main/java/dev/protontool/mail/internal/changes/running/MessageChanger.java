package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.internal.changes.ChangeCheck;
import dev.protontool.mail.internal.changes.ChangeCheck.Needed;
import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.MessageChange;
import dev.protontool.mail.internal.changes.Results;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.changes.journal.JournalEntry;
import dev.protontool.mail.internal.changes.journal.UndoStep;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.NewMail;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Changes one chunk of messages: a fresh look, the journal's line, the command, the check. */
record MessageChanger(
    MailStore store,
    Contents contents,
    MailView view,
    Finder finder,
    Filer filer,
    TrashGuard guard,
    JournalEntry entry,
    boolean undoable,
    ChangeReport report,
    Clock clock) {
  /** By then Bridge has heard from Proton what became of a change that it refused. */
  private static final Duration DOUBT = Duration.ofMinutes(1);

  /** Sends the command of one kind of change, and says what came of it for each source. */
  private interface Command {
    Results send(List<Needed> needed, Map<Copy, HeldMessage> held);
  }

  void run(Step.OnMessages chunk) {
    Mailbox folder = store.folders().existing(chunk.folder());
    // Before the look, so that nothing can enter the target unnoticed between the two.
    Command command = commandFor(chunk.change());
    Map<Long, Copy> present =
        new HashMap<>(store.present(folder, chunk.uids(), chunk.uidValidity()));
    if (!chunk.hidden()) {
      // The owner may have hidden one since the plan was made.
      view.hiddenAmong(present.values()).forEach(copy -> present.remove(copy.uid()));
    }
    ChangeCheck.Findings findings =
        new ChangeCheck(store, contents, finder)
            .of(
                chunk.change(),
                chunk.uids().stream().map(present::get).filter(Objects::nonNull).toList());
    Results results = findings.settled();
    Set<Copy> needless = Set.copyOf(results.became().keySet());
    change(chunk.change(), command, findings.needed(), results);
    restoreLabels(chunk, present, results);

    List<UndoStep> reversed = new ArrayList<>();
    for (Step.Item item : chunk.items()) {
      Copy named = present.get(item.uid());
      Copy now = results.became().get(named);
      UndoStep step = item.reverses();
      if (now == null && chunk.hidden()) {
        report.failedUnseen();
      } else if (now == null) {
        report.failed(item.uid(), results.failures().getOrDefault(named, folder.lacks(item.uid())));
      } else if (step != null && step.doubtUntil() > clock.millis() && needless.contains(named)) {
        report.failed(
            item.uid(),
            new ToolException(
                ErrorCode.FAILED,
                "Bridge refused this change, but may still apply it. Repeat the undo in a minute."));
      } else {
        Stream.ofNullable(step).forEach(reversed::add);
        if (!chunk.hidden()) {
          report.succeeded(item.uid(), now);
        }
      }
    }
    entry.settle(reversed, List.of());
  }

  private Command commandFor(MessageChange change) {
    return change.match(
        marking -> (needed, held) -> filer.flag(sources(needed), marking.flag(), marking.sets()),
        labelling -> {
          NewMail label = watch(store.folders().existing(labelling.label()));
          return (needed, held) -> filer.copy(sources(needed), label);
        },
        unlabelling -> (needed, held) -> filer.expunge(sources(needed)),
        moving -> {
          NewMail target = watch(store.folders().existing(moving.folder()));
          return (needed, held) -> move(needed, held, target);
        });
  }

  private static List<Copy> sources(List<Needed> needed) {
    return needed.stream().map(Needed::source).toList();
  }

  /** Adds to {@code named} what became of each, under the copy that the caller named. */
  private void change(MessageChange change, Command command, List<Needed> all, Results named) {
    boolean moves = change instanceof MessageChange.Moving;
    boolean guarded = TrashGuard.mayDestroy(store.dialect(), store.folders(), change);
    Map<Copy, HeldMessage> held = guarded ? guard.hold(sources(all)) : Map.of();
    List<Needed> needed =
        all.stream().filter(one -> !guarded || held.containsKey(one.source())).toList();
    List<UndoStep> written =
        needed.stream().map(Needed::undo).filter(step -> undoable && step != null).toList();
    entry.put(written);
    Results results = command.send(needed, held);

    List<UndoStep> lasting = new ArrayList<>();
    for (Needed one : all) {
      Copy now = results.became().get(one.source());
      ToolException why =
          results.failures().getOrDefault(one.source(), contents.unavailable(one.source()));
      if (now == null) {
        named.failed(one.message().named(), why);
      } else {
        named.succeeded(one.message().named(), moves ? now : one.stays());
      }
      UndoStep undo = one.undo();
      if (undo == null) {
        continue;
      }
      if (now != null) {
        lasting.add(
            moves
                ? undo.movedTo(now, results.identities().getOrDefault(now, undo.identity()))
                : undo);
      } else if (why.code() == ErrorCode.OUTCOME_UNKNOWN) {
        lasting.add(undo);
      } else if (why.code() == ErrorCode.FAILED
          && store.dialect().relaysChanges()
          && results.failures().containsKey(one.source())) {
        lasting.add(undo.inDoubtUntil(clock.millis() + DOUBT.toMillis()));
      }
    }
    entry.settle(written, lasting);
  }

  private Results move(List<Needed> needed, Map<Copy, HeldMessage> held, NewMail target) {
    Results results = filer.move(sources(needed), target);
    try {
      List<Copy> rescued = guard.repair(needed, held, target, results);
      rescued.forEach(
          source ->
              report.note(
                  "Another program moved message %s of %s at the same moment, which made Bridge drop it. It was put back, in %s."
                      .formatted(source.uid(), source.mailbox().name(), target.mailbox().name())));
      // What was stored anew is another message to Proton.
      List<Copy> fresh = rescued.stream().map(results.became()::get).toList();
      results.identities().putAll(Attempt.lookAfterChange(() -> finder.identities(fresh)));
    } catch (ToolException unknown) {
      needed.forEach(one -> results.failed(one.source(), unknown));
    }
    return results;
  }

  /**
   * Copies whether or not the label shows the message: Bridge goes on showing a label that Trash
   * has stripped until its next poll, and a second copy into a label only renumbers the message.
   */
  private void restoreLabels(Step.OnMessages chunk, Map<Long, Copy> present, Results results) {
    Map<String, Map<Copy, Copy>> namedByLabel = new LinkedHashMap<>();
    for (Step.Item item : chunk.items()) {
      Copy named = present.get(item.uid());
      Copy now = results.became().get(named);
      if (now != null && item.reverses() != null) {
        item.reverses()
            .labels()
            .forEach(
                label ->
                    namedByLabel.computeIfAbsent(label, unused -> new HashMap<>()).put(now, named));
      }
    }
    namedByLabel.forEach(
        (name, named) -> {
          Set<Copy> lost = new HashSet<>(named.keySet());
          Attempt.of(
              () ->
                  lost.retainAll(
                      store
                          .folders()
                          .exactly(name)
                          .map(
                              label ->
                                  filer.copy(List.copyOf(lost), watch(label)).failures().keySet())
                          .orElse(Set.of())));
          lost.forEach(
              now ->
                  results.failed(
                      Objects.requireNonNull(named.get(now)),
                      new ToolException(
                          ErrorCode.FAILED,
                          "The message was moved back, but "
                              + name
                              + " could not be put on it again. Repeat the undo.")));
        });
  }

  private NewMail watch(Mailbox mailbox) {
    return NewMail.watch(store, contents, mailbox);
  }
}
