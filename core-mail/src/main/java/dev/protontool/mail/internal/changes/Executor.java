package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.view.HiddenMail;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.AccountLock;
import dev.protontool.safety.shared.gate.Permit;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Carries out a permitted plan a chunk at a time, and holds the account's lock for each chunk. */
public record Executor(
    MailStore store,
    Contents contents,
    HiddenMail hidden,
    ChangeCheck check,
    AccountLock lock,
    Journal journal,
    Consumer<Rename> onRename,
    Predicate<String> isOwners,
    CallBudget call) {

  /** Every later chunk would meet these too. */
  private static final Set<ErrorCode> OF_THE_SERVER =
      Set.of(ErrorCode.UNREACHABLE, ErrorCode.TIMEOUT, ErrorCode.LOGIN_FAILED, ErrorCode.FAILED);

  /** Throws if nothing was done. An undo stops when time is up, and can be repeated. */
  public ChangeReport run(ChangePlan plan, Permit permit) {
    JournalEntry entry =
        plan.undoes() != null
            ? journal.find(plan.undoes())
            : journal.begin(permit.id(), plan.action());
    ChangeReport report = advance(plan, permit, entry, plan.undoes() != null);
    report.failWhatTroubleLeft();
    return report.finished(
        report.left().isEmpty() && (!plan.undoable() || entry.steps().isEmpty())
            ? null
            : entry.id());
  }

  /**
   * Leaves the rest at trouble with the server, a cancel, or if {@code timed} the end of its time.
   */
  ChangeReport advance(ChangePlan plan, Permit permit, JournalEntry entry, boolean timed) {
    ChangeReport report = new ChangeReport(plan.leftOut());
    Consumer<Step> changer = changer(plan, store.writer(permit, plan.digest()), entry, report);
    List<Step> chunks =
        plan.steps().stream()
            .flatMap(
                step -> step.inChunks(store.dialect().mostInAChange(), bytesAtOnce(step)).stream())
            .toList();
    int done = 0;
    for (int at = 0; at < chunks.size(); at++) {
      Step chunk = chunks.get(at);
      if (timed && at > 0 && (permit.isCancelled() || call.outOfTime())) {
        report.leave(chunks.subList(at, chunks.size()), null);
        break;
      }
      try {
        store.exclusively(
            lock,
            () -> {
              if (permit.isCancelled()) {
                throw new ToolException(
                    ErrorCode.FAILED, "The call was cancelled before this was done.");
              }
              store.refreshFolders();
              changer.accept(chunk);
              return chunk;
            });
      } catch (ToolException | Refused | Dropped e) {
        ToolException why = store.explain(e);
        if (OF_THE_SERVER.contains(why.code()) && !chunk.items().isEmpty()) {
          report.leave(chunks.subList(at, chunks.size()), why);
          break;
        }
        report.failed(chunk, why);
      }
      done += chunk.items().size();
      call.progress().report(done, plan.size(), "Changing");
    }
    return report;
  }

  private Consumer<Step> changer(
      ChangePlan plan, MailWriter writer, JournalEntry entry, ChangeReport report) {
    Finder finder = check.finder();
    Filer filer = new Filer(store, contents, finder, writer);
    MessageChanger messages =
        new MessageChanger(
            store,
            contents,
            hidden,
            check,
            filer,
            new TrashGuard(
                store,
                contents,
                finder,
                filer,
                new Restorer(store, contents, filer, writer, isOwners),
                call.clock()),
            entry,
            report,
            call.clock());
    MailboxChanger mailboxes =
        new MailboxChanger(
            store,
            finder,
            writer,
            entry,
            report,
            rename -> {
              journal.follow(rename, plan.undoable() ? entry.id() : "");
              onRename.accept(rename);
            });
    return chunk -> {
      if (chunk.items().isEmpty()) {
        mailboxes.run(chunk, plan.undoable());
      } else {
        messages.run(chunk, plan.undoable());
      }
    };
  }

  private long bytesAtOnce(Step step) {
    boolean held =
        step.kind() == Kind.MOVE
            && store
                .folders()
                .exactly(step.target())
                .filter(target -> TrashGuard.mayDestroy(store.dialect(), target))
                .isPresent();
    return held ? TrashGuard.MOST_BYTES_HELD : Long.MAX_VALUE;
  }
}
