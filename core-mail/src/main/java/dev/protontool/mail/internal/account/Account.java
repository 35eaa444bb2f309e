package dev.protontool.mail.internal.account;

import dev.protontool.mail.Previewed;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.calls.ReportedNumbering;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Imap;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.index.Cache;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.sending.Smtp;
import dev.protontool.mail.internal.settings.MailSettings;
import dev.protontool.mail.internal.undo.UndoLog;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.Fingerprints;
import dev.protontool.safety.internal.files.SharedLock;
import dev.protontool.safety.internal.files.StateFile;
import dev.protontool.safety.internal.gate.Gate;
import dev.protontool.safety.internal.gate.Operation;
import dev.protontool.safety.internal.intake.Excerpt;
import dev.protontool.safety.internal.intake.Intake;
import dev.protontool.safety.internal.intake.SeenAddresses;
import dev.protontool.safety.internal.outgoing.MailGuards;
import dev.protontool.safety.internal.saved.SavedFiles;
import dev.protontool.safety.internal.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** One account's connections, cache and state. */
public final class Account implements AutoCloseable {
  private final MailSettings settings;
  private final Clock clock;
  private final Imap imap;
  private final Cache cache;
  private final StateFile state;
  private final ReportedNumbering numbering;
  private final Intake intake;
  private final MailGuards guards;
  private final UndoLog undoLog;
  private final Path changeLock;
  private final SavedFiles savedFiles;

  public Account(Settings all, Approver approver, Clock clock) {
    this.settings = MailSettings.from(all);
    this.clock = clock;
    this.imap = new Imap(settings.imap(), settings.login(), clock);
    this.cache = new Cache(settings.cacheBytes());
    this.state = new StateFile(settings.stateFile());
    this.numbering = new ReportedNumbering(state, settings.account());
    SeenAddresses seen = new SeenAddresses(all, clock);
    this.intake = new Intake(seen);
    this.guards = MailGuards.from(all, state, seen, approver, clock);
    this.undoLog = new UndoLog(all.home(), settings.account(), clock);
    this.changeLock =
        all.home()
            .path()
            .resolve("changes-" + Fingerprints.of(settings.login().accountName(), 6) + ".lock");
    // Last, since it starts a timer that a bad setting must not leave running.
    this.savedFiles = new SavedFiles(all, clock);
  }

  /** Runs one call. Its result, or its error's details, leave only through the intake. */
  public <T extends Record> T answer(Progress progress, Function<Visit, T> work) {
    Instant started = clock.instant();
    try {
      Call call = new Call(imap.folders(), clock, started, progress);
      try {
        return shown(work.apply(Visit.begin(call, imap, cache)), call);
      } catch (ToolException e) {
        Record details = e.details();
        throw details == null ? e : e.withDetails(shown(details, call));
      }
    } catch (Refused | Dropped e) {
      throw imap.explain(e);
    } finally {
      cache.trim();
    }
  }

  /**
   * Runs one changing call through the gate, and gives its result or else its {@link Previewed}.
   *
   * @param exclusive whether it files mail, and so holds the account's lock from before it looks
   */
  public Record change(
      Operation operation, Intent intent, boolean exclusive, Function<Visit, Planned<?>> planner) {
    return guards
        .gate()
        .guard(
            operation,
            intent,
            passage -> {
              Supplier<Record> call =
                  () -> answer(Progress.NONE, visit -> submitted(passage, planner.apply(visit)));
              return exclusive ? exclusively(call) : call.get();
            });
  }

  /** The same for a change to this computer alone, which works while the server is away. */
  public Record changeOffline(Operation operation, Intent intent, Supplier<Planned<?>> planner) {
    return guards
        .gate()
        .guard(
            operation,
            intent,
            passage -> {
              try {
                return intake.admit(submitted(passage, planner.get()), List.of(), Set.of());
              } catch (ToolException e) {
                Record details = e.details();
                throw details == null
                    ? e
                    : e.withDetails(intake.admit(details, List.of(), Set.of()));
              }
            });
  }

  /** On Bridge, two overlapping moves of one message to Trash would destroy it. */
  public <T> T exclusively(Supplier<T> work) {
    try {
      return SharedLock.holding(changeLock, work::get);
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Nothing was done, because %s cannot be locked (%s). Check its folder's permissions."
              .formatted(changeLock, e.getClass().getSimpleName()),
          e);
    }
  }

  /** Records what new mail is made from, as if it had been shown. */
  public void noteAsRead(Excerpt read, Call call) {
    intake.note(List.of(read), call.unvouching());
  }

  public MailGuards guards() {
    return guards;
  }

  public SavedFiles savedFiles() {
    return savedFiles;
  }

  public UndoLog undoLog() {
    return undoLog;
  }

  public Smtp smtp() {
    return new Smtp(settings.smtp(), settings.smtpLogin());
  }

  public Clock clock() {
    return clock;
  }

  public MailSettings settings() {
    return settings;
  }

  public StateFile state() {
    return state;
  }

  public ReportedNumbering numbering() {
    return numbering;
  }

  @Override
  public void close() {
    savedFiles.close();
    imap.close();
    guards.gate().close();
  }

  private static <R extends Record> Record submitted(Gate.Passage passage, Planned<R> action) {
    Optional<R> result = passage.submit(action);
    return result.isPresent() ? result.get() : passage.preview(action);
  }

  private <T extends Record> T shown(T result, Call call) {
    numbering.remember(call.reported());
    return intake.admit(result, call.implied(), call.unvouching());
  }
}
