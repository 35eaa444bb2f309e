package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.changes.ChangePlan.Step;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.AccountLock;
import dev.protontool.safety.shared.gate.Permit;
import java.time.Clock;
import java.util.Set;
import java.util.function.Consumer;

/** Carries out a permitted plan a chunk at a time, and holds the account's lock for each chunk. */
public record Executor(
    MailStore store,
    Contents contents,
    ChangeCheck check,
    AccountLock lock,
    Journal journal,
    Consumer<Rename> onRename,
    Clock clock) {
  /** Bridge calls Proton for 150 at a time, and leaves ghosts past 1,000. */
  private static final int MOST_IN_A_CHUNK = 300;

  /** Every later chunk would meet these too. */
  private static final Set<ErrorCode> OF_THE_SERVER =
      Set.of(ErrorCode.UNREACHABLE, ErrorCode.TIMEOUT, ErrorCode.LOGIN_FAILED, ErrorCode.FAILED);

  /** Throws if nothing was done. */
  public ChangeReport run(ChangePlan plan, Permit permit) {
    MailWriter writer = store.writer(permit, plan.digest());
    JournalEntry entry =
        plan.undoes() != null
            ? journal.find(plan.undoes())
            : journal.begin(permit.id(), plan.action());
    ChangeReport report = new ChangeReport(plan.leftOut());
    Finder finder = new Finder(store, contents);
    Filer filer = new Filer(store, contents, finder, writer);
    MessageChanger messages =
        new MessageChanger(
            store,
            contents,
            check,
            filer,
            new TrashGuard(store, contents, finder, filer, writer),
            entry,
            report,
            clock);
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
    ToolException stop = null;
    for (Step chunk :
        plan.steps().stream()
            .flatMap(step -> step.inChunks(MOST_IN_A_CHUNK, bytesAtOnce(step)).stream())
            .toList()) {
      if (stop != null) {
        report.failed(chunk, stop);
        continue;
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
              if (chunk.items().isEmpty()) {
                mailboxes.run(chunk, plan.undoable());
              } else {
                messages.run(chunk, plan.undoable());
              }
              return chunk;
            });
      } catch (ToolException | Refused | Dropped e) {
        ToolException why = store.explain(e);
        report.failed(chunk, why);
        stop = OF_THE_SERVER.contains(why.code()) && !chunk.items().isEmpty() ? why : null;
      }
    }
    return report.finished(plan.undoable() && !entry.steps().isEmpty() ? entry.id() : null);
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
