package dev.protontool.cli.doctor;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "doctor",
    description = "Check the installation, and name the fix for each failure.")
public record DoctorCommand(Map<String, String> environment, Output output)
    implements Callable<Record> {

  record Report(boolean ok, List<Check> checks) {}

  @Override
  public Record call() {
    List<Check> checks = new ArrayList<>();
    new Examination(environment, check -> checks.add(shown(check))).run();
    List<String> failed = checks.stream().filter(Check::failed).map(Check::name).toList();
    Report report = new Report(failed.isEmpty(), checks);
    if (report.ok()) {
      return output.show(report, unused -> {});
    }
    ToolException failure =
        new ToolException(ErrorCode.FAILED, "To be mended: " + String.join(", ", failed) + ".");
    throw output.audience() == Audience.SCRIPT ? failure.withDetails(report) : failure;
  }

  /** People see each finding as it comes, since a server may take seconds to fail. */
  private Check shown(Check check) {
    if (output.audience() != Audience.SCRIPT) {
      String status = check.failed() ? check.status().toUpperCase(Locale.ROOT) : check.status();
      output.terminal().line("%-8s %-17s %s".formatted(status, check.name(), check.message()));
    }
    return check;
  }
}
