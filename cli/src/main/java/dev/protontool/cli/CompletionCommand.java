package dev.protontool.cli;

import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "completion",
    aliases = "completions",
    description = "Print the completion script for bash and zsh.",
    footer = {"", "In ~/.bashrc or ~/.zshrc: eval \"$(proton-tool completion)\""})
final class CompletionCommand implements Callable<Boolean> {
  @Parameters(paramLabel = "SHELL", arity = "0..1", description = "bash or zsh. It is one script.")
  String shell = "bash";

  private final CommandLine root;
  private final Terminal terminal;

  CompletionCommand(CommandLine root, Terminal terminal) {
    this.root = root;
    this.terminal = terminal;
  }

  @Override
  public Boolean call() {
    if (!Set.of("bash", "zsh").contains(shell)) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED, "There are completions for bash and zsh only.");
    }
    terminal.lines(AutoComplete.bash(root.getCommandName(), root));
    return true;
  }
}
