package dev.protontool.cli.pass;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.ProgressLine;
import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.pass.Handoff;
import dev.protontool.pass.Pass;
import dev.protontool.safety.Approver;
import dev.protontool.safety.Progress;
import dev.protontool.safety.shared.json.Rendering;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code pass} subcommands, and the session that they share. Each returns its result. */
@Command(
    name = "pass",
    description = "Find items in Proton Pass, use their fields, and check passwords.")
public final class PassCommands implements AutoCloseable {
  static final String REASON = "Why, in 5 to 300 characters. It is audited.";
  static final String STATE = "active (default), trashed or all.";

  private final Map<String, String> environment;
  private final Output output;
  private final Approver approver;
  private @Nullable Pass opened;

  public PassCommands(Map<String, String> environment, Output output, Approver approver) {
    this.approver = approver;
    this.environment = environment;
    this.output = output;
  }

  public CommandLine commandLine() {
    return new CommandLine(this)
        .addSubcommand(new SetupCommand(environment, output))
        .addSubcommand(new StatusCommand(this))
        .addSubcommand(new VaultsCommand(this))
        .addSubcommand(new SharesCommand(this))
        .addSubcommand(new ItemsCommand(this))
        .addSubcommand(new NotesCommand(this))
        .addSubcommand(new FieldsCommand(this))
        .addSubcommand(new ReadCommand(this))
        .addSubcommand(new HandoffCommand(this))
        .addSubcommand(new ReleaseCommand(this))
        .addSubcommand(new RunCommand(this))
        .addSubcommand(new HealthCommand(this))
        .addSubcommand(new CreateLoginCommand(this))
        // Otherwise an ID that starts with -h would be taken for that option.
        .setAllowOptionsAsOptionParameters(true);
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.close();
    }
  }

  Output output() {
    return output;
  }

  Terminal terminal() {
    return output.terminal();
  }

  /** Opened late, so that a bad setting does not stand in the way of help or the demo. */
  Pass pass() {
    if (opened == null) {
      opened = Pass.open(environment, approver);
    }
    return opened;
  }

  <R> R withProgress(BiFunction<Pass, Progress, R> work) {
    try (ProgressLine progress = terminal().progress()) {
      return work.apply(pass(), progress);
    }
  }

  <T> void print(List<T> rows, String none, UnaryOperator<Table<T>> columns) {
    if (rows.isEmpty()) {
      terminal().line(none);
    } else {
      columns.apply(new Table<>(rows)).print(terminal());
    }
  }

  /** Prints a result as JSON, which people too paste into a script, and waits for that script. */
  void handOver(Record result, Handoff receipt) throws InterruptedException {
    terminal().json(Rendering.result(result));
    if (output.audience() != Output.Audience.SPECTATOR && !pass().awaitHandoff(receipt)) {
      warn("The handoff expired unused, and its file is gone.");
    }
  }

  void warn(@Nullable String warning) {
    if (warning != null) {
      terminal().diagnostics().line(warning);
    }
  }
}
