package dev.protontool.cli.pass;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.ProgressLine;
import dev.protontool.pass.Installation;
import dev.protontool.pass.Pass;
import dev.protontool.safety.ToolException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "setup", description = "Download pass-cli from Proton, verify it and install it.")
final class SetupCommand implements Callable<Installation> {
  @Option(names = "--force", description = "Install even if there is a pass-cli already.")
  boolean force;

  @Option(
      names = "--install-dir",
      paramLabel = "DIR",
      description = "Default: the official location.")
  @Nullable Path installDir;

  private final Map<String, String> environment;
  private final Output output;

  SetupCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Installation call() {
    Installation done;
    try (ProgressLine progress = output.terminal().progress()) {
      done = Pass.setup(environment, force, installDir, progress);
    }
    boolean loggedIn = isLoggedIn();
    return output.show(
        loggedIn
            ? new Installation(
                done.path(),
                done.installed(),
                done.version(),
                done.nextSteps().stream().filter(step -> step.contains("PASS_CLI_PATH")).toList())
            : done,
        shown -> layout(shown, loggedIn));
  }

  private boolean isLoggedIn() {
    try (Pass pass = Pass.open(environment)) {
      return pass.checkSession().authenticated();
    } catch (ToolException toldByPassStatus) {
      return false;
    }
  }

  private void layout(Installation done, boolean loggedIn) {
    output
        .terminal()
        .line(
            done.installed()
                ? "Installed pass-cli %s as %s.".formatted(done.version(), done.path())
                : "pass-cli is already at %s. With --force, the newest is installed."
                    .formatted(done.path()));
    output.terminal().blankLine();
    if (loggedIn) {
      output.terminal().line("It is logged in, and how its session opens is on record.");
    }
    done.nextSteps().forEach(output.terminal()::line);
  }
}
