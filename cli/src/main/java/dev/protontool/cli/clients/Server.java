package dev.protontool.cli.clients;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** An MCP server, and how this installation starts it. */
public enum Server {
  MAIL,
  PASS;

  /** The packaged launchers set it to their own folder. */
  private static final String BIN_PROPERTY = "proton-tool.bin";

  /** What a client calls it, such as {@code proton-mail}. */
  public String clientName() {
    return "proton-" + name().toLowerCase(Locale.ROOT);
  }

  /** Its entry under {@code mcpServers}. */
  public ObjectNode entry(Map<String, String> variables) {
    String program = "mcp-" + name().toLowerCase(Locale.ROOT);
    String system = System.getProperty("os.name");
    String bin = System.getProperty(BIN_PROPERTY, "");
    Path command =
        bin.isEmpty()
            ? Path.of(System.getProperty("java.home"), "bin", "java")
            : Path.of(bin, system.startsWith("Windows") ? program + ".cmd" : program);

    ObjectNode entry = JsonNodeFactory.instance.objectNode();
    entry.put("command", command.toAbsolutePath().normalize().toString());
    ArrayNode args = entry.putArray("args");
    ObjectNode env = entry.putObject("env");
    variables.forEach(env::put);
    if (bin.isEmpty()) {
      args.add("@" + inCheckout("packages/src/launch/java.options"))
          .add("-jar")
          .add(inCheckout(program + "/target/" + program + ".jar").toString());
      if (system.startsWith("Linux")) {
        // Clients pass on no locale, and Java then cannot open a path that is not ASCII.
        env.put("LC_ALL", "C.UTF-8");
      }
    }
    return entry;
  }

  /** This program runs as cli/target/proton-tool.jar. */
  private static Path inCheckout(String file) {
    return Path.of(System.getProperty("java.class.path"))
        .toAbsolutePath()
        .resolveSibling("../../" + file)
        .normalize();
  }
}
