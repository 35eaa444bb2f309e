package dev.protontool.cli.clients;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Output.Audience;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.vault.SessionVariables;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "config", description = "Print the MCP client configuration. It holds no secret.")
public final class ConfigCommand implements Callable<Boolean> {
  @Option(
      names = "--client",
      paramLabel = "NAME",
      description = "claude-desktop, claude-code, codex, gemini-cli, cursor or vscode.")
  @Nullable String clientName;

  private final Map<String, String> environment;
  private final Output output;

  public ConfigCommand(Map<String, String> environment, Output output) {
    this.environment = environment;
    this.output = output;
  }

  @Override
  public Boolean call() {
    Client client = clientName == null ? Client.CLAUDE_DESKTOP : Client.named(clientName);
    Settings settings = Settings.load(environment);
    ObjectNode common =
        new ClientConfiguration()
            .with(Server.MAIL, settings, Map.of())
            .with(Server.PASS, settings, Map.of())
            .json();
    Terminal terminal = output.terminal();
    Terminal aside = terminal.diagnostics();
    if (output.audience() == Audience.SCRIPT) {
      terminal.json(client.json(common));
      return true;
    }
    terminal.lines(client.text(common));
    aside.line(
        clientName == null
            ? "Add this to your MCP client's configuration, then restart it. For one client's own form, add --client."
            : client.advice);
    SessionVariables.in(environment)
        .forEach(
            (name, value) -> {
              if (SessionVariables.isSecret(name, value)) {
                aside.line(
                    name
                        + " holds a secret and is left out. If pass-cli needs it, add it to \"env\".");
              }
            });
    for (Setting key : Setting.values()) {
      if (key.isSecret() && settings.secret(key).isPresent()) {
        aside.line(key + " is set here and left out. Add it to \"env\".");
      } else if (ClientConfiguration.isLeftToSetup(key, settings) && settings.isOverridden(key)) {
        aside.line(
            "%s is set in this shell and left out, so the server does NOT use that value. To keep it, run %s here."
                .formatted(key, settings.profile().command("mail setup")));
      }
    }
    return true;
  }
}
