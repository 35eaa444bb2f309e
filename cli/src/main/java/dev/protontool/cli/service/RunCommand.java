package dev.protontool.cli.service;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Mail;
import dev.protontool.mail.WorkDone;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.service.ServiceRecord;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Do what is due, and go on doing so until stopped.")
final class RunCommand implements Callable<WorkDone> {
  @Option(
      names = "--once",
      description = "Exit afterwards. If nothing can be due, it touches no network.")
  boolean once;

  /** Task Scheduler can pass no variable, so on every system they are in this file. */
  @Option(names = "--installed", hidden = true)
  @Nullable Path installed;

  private final Map<String, String> environment;
  private final Output output;

  RunCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public WorkDone call() throws InterruptedException {
    if (installed != null) {
      return asService(new ServiceRecord(installed));
    }
    while (!once) {
      run(environment, true);
      Thread.sleep(Duration.ofMinutes(1).toMillis());
    }
    return run(environment, ServiceRecord.of(Settings.load(environment)).exists());
  }

  /** Nobody sees what it prints, so it leaves word for service status and doctor. */
  private WorkDone asService(ServiceRecord record) {
    if (!record.exists()) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          record.file() + " is gone, so the service does not know its account. Install it again.");
    }
    Map<String, String> variables = new HashMap<>(environment);
    variables.remove(Setting.PROTON_PROFILE.name());
    variables.putAll(record.read().variables());
    record.runs().set(Instant.now());
    try {
      WorkDone done = run(variables, true);
      record.note(Objects.requireNonNullElse(done.trouble(), ""));
      return done;
    } catch (ToolException e) {
      record.note(e.getMessage());
      throw e;
    }
  }

  /** The account is opened anew, so that each run has the settings as they are saved now. */
  private WorkDone run(Map<String, String> variables, boolean keepsCacheFresh) {
    try (Mail mail = Mail.open(variables)) {
      WorkDone done = mail.later().runDue();
      if (once || !done.equals(WorkDone.NOTHING)) {
        output.show(done, this::print);
      }
      if (keepsCacheFresh && done.trouble() == null) {
        mail.later().refreshCache();
      }
      return done;
    }
  }

  private void print(WorkDone done) {
    Terminal terminal = output.terminal();
    terminal.line(
        done.equals(WorkDone.NOTHING)
            ? "Nothing was due."
            : "Woken: %s. Sent: %s. Reminded: %s. Filed: %s. Held: %s."
                .formatted(done.woken(), done.sent(), done.reminded(), done.filed(), done.held()));
    if (done.trouble() != null) {
      terminal.diagnostics().line("Some work waits. " + done.trouble());
    }
  }
}
