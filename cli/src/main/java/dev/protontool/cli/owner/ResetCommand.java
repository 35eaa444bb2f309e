package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.files.StateFile.Condition;
import dev.protontool.safety.shared.reset.StateReset;
import dev.protontool.safety.shared.reset.StateReset.Finding;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(
    name = "reset",
    description =
        "Forget the addresses seen in mail, and any damaged state file. Asks at a terminal.")
final class ResetCommand implements Callable<Record> {
  record Reset(List<Path> removed) {}

  private final Map<String, String> environment;
  private final Output output;

  ResetCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Record call() {
    Person owner = Person.required(output);
    Settings settings = Settings.load(environment);
    StateReset reset = new StateReset(settings);
    for (Finding newer : reset.newer()) {
      owner.screen().line(newer.file() + " stays: a newer proton-tool wrote it. Update this one.");
    }
    List<Finding> found = reset.toRemove();
    if (found.isEmpty()) {
      return output.show(new Reset(List.of()), this::print);
    }
    found.forEach(finding -> describe(finding, owner.screen()));
    owner.requireYes("Go ahead?");
    Map<String, Object> facts = Map.of("files", found.stream().map(Finding::file).toList());
    return output.show(
        new AuditLog(settings, Clock.system(ZoneId.systemDefault()))
            .around("state_reset", facts, () -> new Reset(reset.remove(found))),
        this::print);
  }

  private static void describe(Finding finding, Terminal screen) {
    screen.line("This forgets %s:".formatted(finding.holds()));
    if (finding.condition() == Condition.DAMAGED) {
      screen.line("  " + finding.file() + " (damaged)");
    } else {
      screen.line("  " + finding.file());
      screen.line(
          "  An address planted in mail is known as such again only once that mail is read.");
    }
  }

  private void print(Reset reset) {
    if (reset.removed().isEmpty()) {
      output.terminal().line("There is nothing to reset.");
    }
    reset.removed().forEach(file -> output.terminal().line("Removed " + file));
  }
}
