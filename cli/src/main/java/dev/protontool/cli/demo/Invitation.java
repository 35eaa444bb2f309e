package dev.protontool.cli.demo;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.cli.clients.ClientConfiguration;
import dev.protontool.cli.clients.Server;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.sandbox.pass.SandboxPass;
import java.util.List;
import java.util.Map;

/** Says how to reach a running sandbox. */
record Invitation(Map<String, String> environment) {

  void print(Terminal terminal, boolean json) {
    if (json) {
      ObjectNode variables = JsonNodeFactory.instance.objectNode();
      environment.forEach(variables::put);
      terminal.json(variables);
      return;
    }
    ClientConfiguration configuration = new ClientConfiguration();
    // Without its stand-in, the Pass server would find the user's own vault.
    for (Server server :
        SandboxPass.isSupported() ? List.of(Server.values()) : List.of(Server.MAIL)) {
      configuration.with(server.clientName() + "-demo", server, environment);
    }

    terminal.diagnostics().line("The sandbox is up. Add this to your MCP client's configuration:");
    terminal.lines(configuration.text());
    terminal.diagnostics().line("It holds until you stop the sandbox with Ctrl-C.");
  }
}
