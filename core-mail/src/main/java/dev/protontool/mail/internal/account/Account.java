package dev.protontool.mail.internal.account;

import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.calls.ReportedNumbering;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Imap;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.index.Cache;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.mail.internal.settings.MailSettings;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.files.StateFile;
import dev.protontool.safety.internal.intake.Intake;
import dev.protontool.safety.internal.intake.SeenAddresses;
import dev.protontool.safety.internal.settings.Settings;
import java.time.Clock;
import java.time.Instant;
import java.util.function.Function;

/** One account's connections, cache and state. */
public final class Account implements AutoCloseable {
  private final MailSettings settings;
  private final Clock clock;
  private final Imap imap;
  private final Cache cache;
  private final StateFile state;
  private final ReportedNumbering numbering;
  private final Intake intake;

  public Account(Settings all, Clock clock) {
    this.settings = MailSettings.from(all);
    this.clock = clock;
    this.imap = new Imap(settings.imap(), settings.login(), clock);
    this.cache = new Cache(settings.cacheBytes());
    this.state = new StateFile(settings.stateFile());
    this.numbering = new ReportedNumbering(state, settings.account());
    this.intake = new Intake(new SeenAddresses(all.home(), clock));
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
    imap.close();
  }

  private <T extends Record> T shown(T result, Call call) {
    numbering.remember(call.reported());
    return intake.admit(result, call.seams());
  }
}
