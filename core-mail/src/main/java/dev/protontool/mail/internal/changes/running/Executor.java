package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.internal.changes.ChangePlan;
import dev.protontool.mail.internal.changes.Finder;
import dev.protontool.mail.internal.changes.Step;
import dev.protontool.mail.internal.changes.journal.Journal;
import dev.protontool.mail.internal.changes.journal.JournalEntry;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.view.MailView;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.AccountLock;
import dev.protontool.safety.shared.gate.Permit;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Carries out a permitted plan a chunk at a time, and holds the account's lock for each chunk. */
public final class Executor {
  /** Every later chunk would meet these too. */
  private static final Set<ErrorCode> OUTAGES =
      Set.of(ErrorCode.UNREACHABLE, ErrorCode.TIMEOUT, ErrorCode.LOGIN_FAILED);

  private final MailStore store;
  private final Contents contents;
  private final MailView view;
  private final FileSaver saver;
  private final AccountLock lock;
  private final Journal journal;
  private final Consumer<Rename> onRename;
  private final Consumer<Step.OnMessages> beforeChange;
  private final Predicate<String> isOwners;
  private final CallBudget call;

  public Executor(
      MailStore store,
      Contents contents,
      MailView view,
      FileSaver saver,
      AccountLock lock,
      Journal journal,
      Consumer<Rename> onRename,
      Consumer<Step.OnMessages> beforeChange,
      Predicate<String> isOwners,
      CallBudget call) {
    this.store = store;
    this.contents = contents;
    this.view = view;
    this.saver = saver;
    this.lock = lock;
    this.journal = journal;
    this.onRename = onRename;
    this.beforeChange = beforeChange;
    this.isOwners = isOwners;
    this.call = call;
  }

  /** Runs a plan whose digest the permit holds. Throws if nothing was done. */
  public ChangeReport run(ChangePlan plan, Permit permit) {
    return advance(Run.once(plan), permit);
  }

  /** Stops at trouble with the server, and if the run can pause, at a cancel or when time is up. */
  ChangeReport advance(Run run, Permit permit) {
    ChangePlan plan = run.rest();
    MailWriter writer = store.writer(permit, plan.digest());
    return plan.size() > store.dialect().mostInAChange()
        ? writer.inSeries(() -> advance(run, plan, permit, writer))
        : advance(run, plan, permit, writer);
  }

  private ChangeReport advance(Run run, ChangePlan plan, Permit permit, MailWriter writer) {
    ChangeReport report = run.report;
    JournalEntry entry = entryOf(run, permit);
    Function<Step, Runnable> work = workers(plan, permit, writer, entry, report);
    List<Step> chunks = plan.steps().stream().flatMap(step -> chunksOf(step).stream()).toList();
    ToolException trouble = null;
    int total = plan.size();
    int done = 0;
    int at = 0;
    for (; at < chunks.size(); at++) {
      Step chunk = chunks.get(at);
      if (at > 0 && run.canPause() && (permit.isCancelled() || call.outOfTime())) {
        break;
      }
      try {
        work.apply(chunk).run();
      } catch (ToolException | Refused | Dropped e) {
        ToolException why = store.explain(e);
        if (OUTAGES.contains(why.code())
            || (why.code() == ErrorCode.FAILED && chunk instanceof Step.OnMessages)) {
          trouble = why;
          break;
        }
        report.failed(chunk, why);
      }
      done += chunk.messages().size();
      call.progress().report(done, total, chunk instanceof Step.Saving ? "Saving" : "Changing");
    }
    List<Step> left = chunks.subList(at, chunks.size());
    if (trouble != null && run.id != null && at == 0) {
      throw trouble;
    }
    if (trouble != null && run.id == null) {
      // Nobody holds the plan, so it cannot go on.
      for (Step chunk : left) {
        report.failed(chunk, trouble);
      }
      left = List.of();
      trouble = null;
    }
    boolean isJournalled = !entry.steps().isEmpty() && (plan.undoable() || !left.isEmpty());
    report.pause(left, trouble, isJournalled ? entry.id() : null);
    run.underWay = true;
    if (left.isEmpty()) {
      report.requireSomething();
    }
    return report;
  }

  /** All calls of a plan share one entry. */
  private JournalEntry entryOf(Run run, Permit permit) {
    if (run.entry == null) {
      String undoes = run.plan.undoes();
      run.entry =
          undoes != null ? journal.find(undoes) : journal.begin(permit.id(), run.plan.action());
      if (permit.isOrdered()) {
        run.entry.unattended();
      }
    }
    return run.entry;
  }

  private Function<Step, Runnable> workers(
      ChangePlan plan, Permit permit, MailWriter writer, JournalEntry entry, ChangeReport report) {
    Finder finder = new Finder(store, contents);
    Filer filer = new Filer(store, contents, finder, writer);
    Restorer restorer = new Restorer(store, contents, filer, writer, isOwners);
    MessageChanger messages =
        new MessageChanger(
            store,
            contents,
            view,
            finder,
            filer,
            new TrashGuard(store, contents, finder, filer, restorer, call.clock()),
            entry,
            plan.undoable(),
            report,
            call.clock());
    MailboxChanger mailboxes =
        new MailboxChanger(
            store,
            finder,
            view,
            writer,
            entry,
            plan.undoable(),
            report,
            rename -> {
              journal.follow(rename, plan.undoable() ? entry.id() : "");
              onRename.accept(rename);
            });
    return step ->
        step.match(
            chunk ->
                locked(
                    permit,
                    () -> {
                      beforeChange.accept(chunk);
                      messages.run(chunk);
                    }),
            creating -> locked(permit, () -> mailboxes.create(creating)),
            renaming -> locked(permit, () -> mailboxes.rename(renaming)),
            deleting -> locked(permit, () -> mailboxes.delete(deleting)),
            saving -> () -> saver.run(saving, permit, report));
  }

  private Runnable locked(Permit permit, Runnable change) {
    return () ->
        store.exclusively(
            lock,
            () -> {
              if (permit.isCancelled()) {
                throw new ToolException(
                    ErrorCode.FAILED, "The call was cancelled before this was done.");
              }
              store.refreshFolders();
              change.run();
              return change;
            });
  }

  private List<Step> chunksOf(Step step) {
    if (!(step instanceof Step.OnMessages messages)) {
      return List.of(step);
    }
    boolean held = TrashGuard.mayDestroy(store.dialect(), store.folders(), messages.change());
    return messages.inChunks(
        store.dialect().mostInAChange(), held ? TrashGuard.MOST_BYTES_HELD : Long.MAX_VALUE);
  }
}
