package dev.protontool.cli.owner;

import dev.protontool.cli.terminal.Output;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code state} subcommands. */
@Command(name = "state", description = "Mend what proton-tool remembers: state reset.")
public final class StateCommands {
  private StateCommands() {}

  public static CommandLine commandLine(Map<String, String> environment, Output output) {
    return new CommandLine(new StateCommands())
        .addSubcommand(new ResetCommand(environment, output));
  }
}
