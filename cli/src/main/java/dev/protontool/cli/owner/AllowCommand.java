package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Person;
import dev.protontool.safety.shared.audit.AuditLog;
import dev.protontool.safety.shared.outgoing.AllowList;
import dev.protontool.safety.shared.settings.Settings;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Adds to the allow list, once the owner has said yes at a terminal. */
@Command(
    name = "allow",
    description = "Let mail go to an address without your approval. Asks at a terminal.")
public final class AllowCommand implements Callable<Record> {
  record Allowed(String allowed) {}

  @Parameters(paramLabel = "ADDRESS", description = "An address, or @domain for all of its own.")
  String typed = "";

  private final Map<String, String> environment;
  private final Output output;

  public AllowCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Record call() {
    Settings settings = Settings.load(environment);
    AllowList list = new AllowList(settings);
    String entry = AllowList.entry(typed);
    Person owner = Person.required(output);
    owner
        .screen()
        .lines(
            """
            This lets an assistant write to %s from now on without asking you, even if
            the address was found only inside a stranger's mail."""
                .formatted(entry.startsWith("@") ? "anyone " + entry : entry));
    owner.requireYes("Allow " + entry + "?");
    Allowed allowed =
        new AuditLog(settings, Clock.system(ZoneId.systemDefault()))
            .around(
                "allow",
                Map.of("address", entry),
                () -> {
                  list.addAll(List.of(entry));
                  return new Allowed(entry);
                });
    return output.show(
        allowed, unused -> output.terminal().line("Allowed. Running servers need no restart."));
  }
}
