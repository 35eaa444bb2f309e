package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.audit.AuditQuery;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Shows the audit log. */
@Command(name = "audit", description = "Show what was changed, refused or failed, oldest first.")
public final class AuditCommand implements Callable<Record> {
  private static final int ROWS_FOR_PEOPLE = 50;

  @Option(
      names = "--since",
      paramLabel = "TIME",
      description = "From this time on: 2026-07-01, 2026-07-01T09:30, or 30m, 2h or 7d ago.")
  @Nullable String since;

  @Option(names = "--before", paramLabel = "TIME", description = "Only before this time.")
  @Nullable String before;

  @Option(names = "--tool", paramLabel = "NAME", description = "Such as send or move_to_folder.")
  @Nullable String tool;

  @Option(
      names = "--outcome",
      paramLabel = "OUTCOME",
      description = "ok, refused, failed, or started for a change that never ended.")
  @Nullable String outcome;

  @Option(
      names = "--limit",
      paramLabel = "N",
      description = "Only the latest. Default: " + ROWS_FOR_PEOPLE + ", or all with --json.")
  @Nullable Integer limit;

  private final Map<String, String> environment;
  private final Output output;

  public AuditCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Record call() {
    Clock clock = Clock.system(ZoneId.systemDefault());
    boolean script = output.audience() == Output.Audience.SCRIPT;
    AuditQuery query =
        new AuditQuery(
            since == null ? Instant.MIN : Moments.parse("--since", since, clock),
            before == null ? Instant.MAX : Moments.parse("--before", before, clock),
            word(tool),
            word(outcome),
            Objects.requireNonNullElse(limit, script ? Integer.MAX_VALUE : ROWS_FOR_PEOPLE));
    return output.show(
        query.run(new AuditLog(Settings.load(environment), clock)),
        found -> AuditLayout.print(found, clock.getZone(), output.terminal()));
  }

  private static @Nullable String word(@Nullable String typed) {
    return typed == null ? null : typed.strip().toLowerCase(Locale.ROOT).replace('-', '_');
  }
}
