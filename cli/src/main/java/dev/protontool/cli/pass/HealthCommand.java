package dev.protontool.cli.pass;

import dev.protontool.cli.terminal.Table;
import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.Pass;
import dev.protontool.pass.PasswordHealth;
import dev.protontool.pass.PasswordHealth.Counts;
import dev.protontool.pass.PasswordHealth.Login;
import dev.protontool.safety.Progress;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "health",
    aliases = "password_health",
    description = "Find reused and weak passwords, without showing any.")
final class HealthCommand implements Callable<PasswordHealth> {
  @Option(
      names = {"--share", "--share-id"},
      paramLabel = "ID",
      description = "Default: every vault.")
  @Nullable String shareId;

  @Option(names = "--reason", paramLabel = "TEXT", description = PassCommands.REASON)
  String reason = HealthCheck.ALL.reason();

  private final PassCommands session;

  HealthCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public PasswordHealth call() {
    return session.output().show(session.withProgress(this::toTheEnd), this::layout);
  }

  /** A cursor ends with its process. */
  private PasswordHealth toTheEnd(Pass pass, Progress progress) {
    HealthCheck check = HealthCheck.ALL.inShare(shareId).because(reason);
    PasswordHealth health = pass.passwordHealth(check, progress);
    while (health.nextCursor() != null) {
      health = pass.passwordHealth(check.continuing(health.nextCursor()), progress);
    }
    return health;
  }

  private void layout(PasswordHealth health) {
    Counts counts = health.counts();
    session
        .terminal()
        .line(
            "Logins checked: %s. Reused: %s. Weak: %s. Plain HTTP: %s. Without TOTP: %s."
                .formatted(
                    counts.checked(),
                    counts.reused(),
                    counts.weak(),
                    counts.plainHttp(),
                    counts.withoutTotp()));
    if (counts.withoutPassword() + counts.excluded() > 0) {
      session
          .terminal()
          .line(
              "Left out: %s without a password, %s excluded from monitoring in Pass."
                  .formatted(counts.withoutPassword(), counts.excluded()));
    }
    section("Reused: each group shares one password", health.reused());
    section("Weak", health.weak());
    section("Saved for plain HTTP", health.plainHttp());
    section("Without TOTP", health.withoutTotp());
    session.warn(health.warning());
  }

  private void section(String heading, List<Login> logins) {
    if (!logins.isEmpty()) {
      session.terminal().blankLine();
      session.terminal().heading(heading);
      new Table<>(logins)
          .number("Group", login -> login.group() == 0 ? "" : login.group())
          .prose("Title", Login::title)
          .exact("Item", Login::id)
          .print(session.terminal());
    }
  }
}
