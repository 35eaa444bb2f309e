package dev.protontool.mail.internal.account;

import dev.protontool.mail.CacheStatus;
import dev.protontool.mail.Previewed;
import dev.protontool.mail.internal.changes.Planned;
import dev.protontool.mail.internal.changes.journal.Journal;
import dev.protontool.mail.internal.changes.running.HeldPlans;
import dev.protontool.mail.internal.changes.running.PurgePlan;
import dev.protontool.mail.internal.compose.DraftMemory;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.query.CalendarMail;
import dev.protontool.mail.internal.query.RecentAnswers;
import dev.protontool.mail.internal.reading.PollCursors;
import dev.protontool.mail.internal.reading.cautions.Cautions;
import dev.protontool.mail.internal.store.CallBudget;
import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.connection.Connections;
import dev.protontool.mail.internal.store.disk.DiskCache;
import dev.protontool.mail.internal.view.ReportedNumbering;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Intent;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.AccountLock;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Gate;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.intake.Intake;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.outgoing.MailGuards;
import dev.protontool.safety.shared.saved.SavedFiles;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** One account's connections, cache and state, and the way of each call through gate and intake. */
public final class Account implements AutoCloseable {
  final MailSettings settings;
  final Clock clock;
  final Connections imap;
  final Cache cache;
  final DiskCache disk;
  final ReportedNumbering numbering;
  final PollCursors cursors;
  final DraftMemory drafts;
  final RecentAnswers answers;
  final Cautions.Memory addressBook = new Cautions.Memory();
  final CalendarMail.Memory calendars = new CalendarMail.Memory();
  final Intake intake;
  final MailGuards guards;
  final Journal journal;
  final AccountLock lock;
  final SavedFiles savedFiles;
  volatile OpenAccounts neighbours = new OpenAccounts(this, Map.of());
  private final HeldPlans plans;
  private final LaterWork later;
  private final ReadAhead readAhead;

  /** How many more bytes of text may be fetched unasked. */
  private final AtomicLong textAllowance;

  public Account(Settings all, Approver approver, Clock clock) {
    this.settings = MailSettings.from(all);
    this.clock = clock;
    imap = new Connections(settings.imap(), settings.login(), clock);
    cache = new Cache(settings.cacheBytes());
    disk = new DiskCache(settings.diskCache());
    DailyAllowance daily =
        new DailyAllowance(
            new StateFile(all.sharedHome().path().resolve("read-ahead.json")),
            settings.account(),
            DailyAllowance.BYTES,
            imap::bytesReceived,
            clock);
    readAhead =
        new ReadAhead(
            clock,
            settings.imap().isLoopback()
                ? this::fillCache
                : progress -> daily.spendOn(this::fillCache, progress));
    textAllowance = new AtomicLong(settings.cacheBytes());
    StateFile state = new StateFile(settings.stateFile());
    numbering = new ReportedNumbering(state, settings.account());
    cursors = new PollCursors(state, settings.account());
    drafts = new DraftMemory(state);
    answers = new RecentAnswers(state, clock);
    SeenAddresses seen = new SeenAddresses(all, clock);
    intake = new Intake(seen);
    guards = MailGuards.from(all, state, seen, approver, clock);
    journal = new Journal(all.home(), settings.account(), settings.hidden(), clock);
    plans = new HeldPlans(clock);
    lock = new AccountLock(settings.lockName(), all.sharedHome(), settings.imap().timeout());
    later = new LaterWork(this, all);
    // Last, since it starts a timer that a bad setting must not leave running.
    savedFiles = new SavedFiles(all, clock);
  }

  /** Runs one call. Its result, or its error's details, leave only through the intake. */
  public <T extends Record> T answer(Progress progress, Function<Services, T> work) {
    return answer(CallBudget.TIME_TO_SCAN, progress, work);
  }

  public <T extends Record> T answer(Duration time, Progress progress, Function<Services, T> work) {
    readAhead.callBegins();
    Services reached = null;
    try {
      Services services =
          new Services(this, new CallBudget(clock, clock.instant(), time, progress));
      reached = services;
      return admitted(() -> work.apply(services), services.view()::admit);
    } catch (Refused | Dropped e) {
      throw imap.explain(e);
    } finally {
      if (reached != null) {
        reached.saveCache();
      }
      cache.trim();
      readAhead.callEnds(reached != null);
    }
  }

  public void readAhead() {
    if (settings.readsAhead() && settings.cacheBytes() > 0) {
      readAhead.allow();
    }
  }

  public CacheStatus cacheStatus() {
    return new CacheStatus(disk.isOn(), disk.trouble().orElse(null));
  }

  /**
   * Runs one changing call through the gate, and gives its result or else its {@link Previewed}.
   */
  public Record change(Operation operation, Intent intent, Function<Services, Planned<?>> planner) {
    return change(operation, intent, CallBudget.TIME_TO_SCAN, Progress.NONE, planner);
  }

  public Record change(
      Operation operation,
      Intent intent,
      Duration time,
      Progress progress,
      Function<Services, Planned<?>> planner) {
    return gate()
        .guard(
            operation,
            intent,
            passage ->
                answer(time, progress, services -> submitted(passage, planner.apply(services))));
  }

  public Record purge(Intent intent) {
    return changeHere(
        Operation.PURGE_ATTACHMENTS,
        intent,
        () -> new PurgePlan(savedFiles, savedFiles.removable()));
  }

  /** A change to this computer alone, which works while the server is away. */
  Record changeHere(Operation operation, Intent intent, Supplier<Planned<?>> planner) {
    return gate()
        .guard(
            operation,
            intent,
            passage ->
                admitted(
                    () -> submitted(passage, planner.get()),
                    shown -> intake.admit(shown, List.of(), Set.of())));
  }

  /** Work that nobody waits for. It shows nothing, and is no reason to read ahead. */
  void unattended(Consumer<Services> work) {
    try {
      work.accept(
          new Services(
              this,
              new CallBudget(clock, clock.instant(), CallBudget.TIME_TO_SCAN, Progress.NONE)));
    } catch (Refused | Dropped e) {
      throw imap.explain(e);
    } finally {
      cache.trim();
    }
  }

  public LaterWork later() {
    return later;
  }

  /** Whether the cache may be filled unasked, and would outlast this process. */
  boolean fillsDisk() {
    return disk.isOn() && settings.readsAhead() && settings.cacheBytes() > 0;
  }

  public Gate gate() {
    return guards.gate();
  }

  public int maxBulk() {
    return settings.maxBulk();
  }

  public HeldPlans plans() {
    return plans;
  }

  public String name() {
    return settings.account();
  }

  /** From now on its mail may take files from these, itself among them. */
  public void openedWith(Map<String, Account> all) {
    neighbours = new OpenAccounts(this, all);
  }

  /** Whether what was typed is its profile's name or its address. */
  public boolean goesBy(String profile, String typed) {
    return profile.equalsIgnoreCase(typed.strip())
        || address().filter(typed.strip()::equalsIgnoreCase).isPresent();
  }

  /** Empty until an account is set up. */
  public Optional<String> address() {
    return guards.senders().all().stream().findFirst();
  }

  public Journal journal() {
    return journal;
  }

  public PollCursors cursors() {
    return cursors;
  }

  public ReportedNumbering numbering() {
    return numbering;
  }

  @Override
  public void close() {
    later.close();
    readAhead.close();
    savedFiles.close();
    imap.close();
    disk.close();
    gate().close();
  }

  void fillCache(Progress progress) {
    Services services =
        new Services(this, new CallBudget(clock, clock.instant(), Duration.ofDays(1), progress));
    try {
      services.prefetch(textAllowance);
    } finally {
      services.saveCache();
      cache.trim();
    }
  }

  private static <R extends Record> Record submitted(Gate.Passage passage, Planned<R> action) {
    Optional<R> result = passage.submit(action);
    return result.isPresent() ? result.get() : passage.preview(action);
  }

  private static <T extends Record> T admitted(Supplier<T> work, Consumer<Record> intake) {
    try {
      T result = work.get();
      intake.accept(result);
      return result;
    } catch (ToolException e) {
      Optional.ofNullable(e.details()).ifPresent(intake);
      throw e;
    }
  }
}
