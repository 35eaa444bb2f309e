package dev.protontool.cli.service;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.settings.Settings;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code service} subcommands. */
@Command(
    name = "service",
    description = "Have snoozes, scheduled mail and rules done while no assistant is open.")
public final class ServiceCommands {
  private final Map<String, String> environment;
  private final Output output;

  private ServiceCommands(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  public static CommandLine commandLine(Map<String, String> environment, Output output) {
    ServiceCommands group = new ServiceCommands(environment, output);
    return new CommandLine(group)
        .addSubcommand(new Install(group))
        .addSubcommand(new Status(group))
        .addSubcommand(new Remove(group))
        .addSubcommand(new RunCommand(environment, output));
  }

  @Command(
      name = "install",
      description = "Have the system do what is due each minute. Needs no administrator.")
  private record Install(ServiceCommands group) implements Callable<ServiceStatus> {
    @Override
    public ServiceStatus call() {
      return group.show(Service::install);
    }
  }

  @Command(name = "status", description = "Say whether it is installed, and when it last ran.")
  private record Status(ServiceCommands group) implements Callable<ServiceStatus> {
    @Override
    public ServiceStatus call() {
      return group.show(Service::status);
    }
  }

  @Command(name = "remove", description = "Remove the service. What is pending stays.")
  private record Remove(ServiceCommands group) implements Callable<ServiceStatus> {
    @Override
    public ServiceStatus call() {
      return group.show(Service::remove);
    }
  }

  private ServiceStatus show(Function<Service, ServiceStatus> work) {
    return output.show(work.apply(new Service(Settings.load(environment))), this::print);
  }

  private void print(ServiceStatus status) {
    Terminal terminal = output.terminal();
    terminal.line(status.inWords());
    status.files().forEach(file -> terminal.note(file.toString()));
    status.notes().forEach(terminal::line);
  }
}
