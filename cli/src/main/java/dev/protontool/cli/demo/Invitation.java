package dev.protontool.cli.demo;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.sandbox.pass.SandboxPass;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Says how to reach a running sandbox. */
record Invitation(Map<String, String> environment) {

  void print(Terminal terminal, boolean json) {
    ObjectNode variables = JsonNodeFactory.instance.objectNode();
    environment.forEach(variables::put);
    if (json) {
      terminal.json(variables);
      return;
    }
    ObjectNode configuration = JsonNodeFactory.instance.objectNode();
    ObjectNode servers = configuration.putObject("mcpServers");
    // Without its stand-in, the Pass server would find the user's own vault.
    for (String kind : SandboxPass.isSupported() ? List.of("mail", "pass") : List.of("mail")) {
      ObjectNode server = servers.putObject("proton-" + kind + "-demo");
      server.put("command", Path.of(System.getProperty("java.home"), "bin", "java").toString());
      server.putArray("args").add("-jar").add(serverJar("mcp-" + kind).toString());
      server.set("env", variables);
    }

    terminal.diagnostics().line("The sandbox is up. Add this to your MCP client's configuration:");
    terminal.lines(configuration.toPrettyString());
    terminal.diagnostics().line("It holds until you stop the sandbox with Ctrl-C.");
  }

  /** This program runs as cli/target/proton-tool.jar. */
  private static Path serverJar(String module) {
    return Path.of(System.getProperty("java.class.path"))
        .toAbsolutePath()
        .resolveSibling("../../" + module + "/target/" + module + ".jar")
        .normalize();
  }
}
