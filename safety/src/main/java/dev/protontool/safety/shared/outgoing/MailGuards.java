package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Mode;
import dev.protontool.safety.shared.approval.Approvals;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Effect.Meter;
import dev.protontool.safety.shared.gate.Gate;
import dev.protontool.safety.shared.gate.Quotas;
import dev.protontool.safety.shared.intake.SeenAddresses;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The gate for mail, with its rules as the settings have them. */
public record MailGuards(Gate gate, Senders senders, OutgoingFiles files, RecentSends recentSends) {
  private static final Map<String, Mode> MODES =
      Map.of(
          "readonly",
          Mode.READONLY,
          "organise",
          Mode.ORGANISE,
          "organize",
          Mode.ORGANISE,
          "full",
          Mode.FULL);

  public static MailGuards from(
      Settings settings, StateFile state, SeenAddresses seen, Approver approver, Clock clock) {
    AllowList allowed = new AllowList(settings);
    Senders senders = new Senders(settings);
    RecentSends recentSends = new RecentSends(state, clock);
    Map<Meter, Quotas.Limit> limits =
        Map.of(
            Meter.SENDS,
            hourly(settings, Setting.PROTON_RATE_SEND_PER_HOUR, 30, "recipients"),
            Meter.WRITES,
            hourly(settings, Setting.PROTON_RATE_WRITE_PER_HOUR, 2000, "changed messages"),
            Meter.DISCARDS,
            DiscardAllowance.HOURLY,
            Meter.DAILY_DISCARDS,
            DiscardAllowance.DAILY);
    Quotas quotas = new Quotas(state, limits, clock);
    AuditLog audit = new AuditLog(settings, clock);
    ReleasedSecrets released = new ReleasedSecrets(settings.sharedHome(), clock);
    Doubts doubts = new Doubts(senders, allowed, seen, settings.profile().name());
    MailApproval approval = new MailApproval(settings, doubts, released, quotas, audit);
    Gate gate =
        new Gate(
            settings.choice(Setting.PROTON_MODE, "full", MODES),
            // Secrets first: any other refusal logs the subject, which may be one.
            List.of(
                new SecretRule(released),
                senders,
                new RecipientRule(settings, senders, allowed, seen, approval),
                recentSends,
                approval),
            quotas,
            new Approvals(settings, approval, approver, clock),
            audit);
    return new MailGuards(gate, senders, new OutgoingFiles(settings), recentSends);
  }

  /** How many messages or labels one call may name, and a plan may hold unapproved. */
  public static int maxBulk(Settings settings) {
    return settings.integer(Setting.PROTON_MAX_BULK, 50, 1, 10_000);
  }

  private static Quotas.Limit hourly(Settings settings, Setting key, int usual, String unit) {
    return new Quotas.Limit(
        settings.integer(key, usual, 0, Integer.MAX_VALUE),
        Duration.ofHours(1),
        unit + " an hour",
        key.name());
  }
}
