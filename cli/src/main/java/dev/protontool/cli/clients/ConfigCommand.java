package dev.protontool.cli.clients;

import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "config", description = "Print the MCP client configuration. It holds no secret.")
public record ConfigCommand(Map<String, String> environment, Output output)
    implements Callable<Boolean> {

  @Override
  public Boolean call() {
    Settings settings = Settings.load(environment);
    ClientConfiguration configuration =
        new ClientConfiguration()
            .with(Server.MAIL, settings, Map.of())
            .with(Server.PASS, settings, Map.of());
    Terminal terminal = output.terminal();
    if (output.audience() == Audience.SCRIPT) {
      terminal.json(configuration.json());
      return true;
    }
    terminal.lines(configuration.text());
    terminal.diagnostics().line("Add this to your MCP client's configuration, then restart it.");
    Arrays.stream(Setting.values())
        .filter(key -> key.isSecret() && settings.secret(key).isPresent())
        .forEach(
            key ->
                terminal.diagnostics().line(key + " is set here and left out. Add it to \"env\"."));
    return true;
  }
}
