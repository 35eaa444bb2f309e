package dev.protontool.cli.pass;

import dev.protontool.cli.terminal.ExitStatus;
import dev.protontool.pass.RunningCommand;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run a command with secrets in its environment, and mask them in its output.")
final class RunCommand implements Callable<ExitStatus> {
  @Option(
      names = {"-e", "--env"},
      paramLabel = "NAME=ITEM/FIELD",
      required = true,
      description = "A variable, such as TOKEN=Work/Deploy/password. May be repeated.")
  List<String> assignments = new ArrayList<>();

  @Option(names = "--reason", paramLabel = "TEXT", description = PassCommands.REASON)
  String reason = "Run a command with secrets in its environment";

  @Parameters(
      paramLabel = "COMMAND",
      arity = "1..*",
      description = "The command and its arguments, after --.")
  List<String> command = new ArrayList<>();

  private final PassCommands session;

  RunCommand(PassCommands session) {
    this.session = session;
  }

  @Override
  public ExitStatus call() throws InterruptedException {
    Map<String, String> variables = new HashMap<>();
    for (String assignment : assignments) {
      String[] halves = assignment.split("=", 2);
      if (variables.put(halves[0], halves.length == 2 ? halves[1] : "") != null) {
        throw new ToolException(ErrorCode.BAD_ARGUMENT, "--env names one variable twice.");
      }
    }
    RunningCommand running = session.pass().start(command, variables, reason);
    Signals.forwardTo(running.handle(), session.terminal().isInteractive());
    // Bytes, as they are. Unlike System.out, these tell when the reader has gone.
    return new ExitStatus(
        running.await(
            new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err)));
  }
}
