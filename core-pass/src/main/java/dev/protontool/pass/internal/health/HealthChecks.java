package dev.protontool.pass.internal.health;

import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.PasswordHealth;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.vault.VaultUse;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Starts checks of passwords, and holds the unfinished ones in memory for their cursors. */
public final class HealthChecks {
  private static final Duration HELD = Duration.ofMinutes(15);

  private record Held(Scan scan, Instant until) {}

  private final Map<String, Held> unfinished = new ConcurrentHashMap<>();
  private final PassCli cli;
  private final Clock clock;

  public HealthChecks(PassCli cli, Clock clock) {
    this.cli = cli;
    this.clock = clock;
  }

  /** A cursor stands for the yes that began its check, so only a held one is taken. */
  public PasswordHealth run(
      Permit permit, HealthCheck check, Supplier<Listing<Share>> shares, Progress progress) {
    permit.redeem(VaultUse.digestOf(check.shareId(), null, List.of()));
    Instant start = clock.instant();
    unfinished.values().removeIf(held -> !held.until().isAfter(start));
    Scan scan = check.cursor() == null ? new Scan(cli, check, shares.get()) : held(check.cursor());
    PasswordHealth health = scan.advance(clock, start.plus(PassCli.CALL_BUDGET), progress);
    if (health.nextCursor() == null) {
      unfinished.remove(scan.cursor);
    } else {
      unfinished.put(scan.cursor, new Held(scan, clock.instant().plus(HELD)));
    }
    return health;
  }

  private Scan held(String cursor) {
    Held held = unfinished.get(cursor.strip());
    if (held == null) {
      throw Arguments.bad(
          "This cursor's check has ended, or waited over 15 minutes. Start again without a cursor.");
    }
    return held.scan();
  }
}
