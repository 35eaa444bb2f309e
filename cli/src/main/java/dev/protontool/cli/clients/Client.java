package dev.protontool.cli.clients;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An MCP client, and the form and place in which it takes its servers. */
enum Client {
  CLAUDE_DESKTOP(
      "Merge this into claude_desktop_config.json (Settings, Developer, Edit Config), then quit and restart it."),
  CLAUDE_CODE("Run these, then restart Claude Code."),
  CODEX("Add this to ~/.codex/config.toml, then restart Codex."),
  GEMINI_CLI("Merge this into ~/.gemini/settings.json, then restart Gemini CLI."),
  CURSOR("Merge this into ~/.cursor/mcp.json, then restart Cursor."),
  VS_CODE(
      "Merge this into mcp.json (the command MCP: Open User Configuration), then start the servers there.");

  /** Past the wait for an approval, and a slow send after it. */
  private static final int CALL_SECONDS = 360;

  final String advice;

  Client(String advice) {
    this.advice = advice;
  }

  static Client named(String typed) {
    String wanted =
        typed
            .replaceAll("[^A-Za-z]", "")
            .toUpperCase(Locale.ROOT)
            .replaceFirst("^GEMINI$", "GEMINICLI");
    return Stream.of(values())
        .filter(client -> client.name().replace("_", "").equals(wanted))
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.BAD_ARGUMENT,
                    "--client must be claude-desktop, claude-code, codex, gemini-cli, cursor or vscode."));
  }

  /** The same shape where a client takes JSON; for the others, the common one. */
  ObjectNode json(ObjectNode common) {
    if (this != VS_CODE) {
      return common;
    }
    ObjectNode servers = common.withObjectProperty("mcpServers").deepCopy();
    servers.forEach(entry -> ((ObjectNode) entry).put("type", "stdio"));
    return common.objectNode().set("servers", servers);
  }

  String text(ObjectNode common) {
    Stream<Map.Entry<String, JsonNode>> servers = common.path("mcpServers").propertyStream();
    return switch (this) {
      case CLAUDE_CODE ->
          servers
              .map(server -> command(server.getKey(), server.getValue()))
              .collect(Collectors.joining("\n"));
      case CODEX ->
          servers
              .map(server -> toml(server.getKey(), server.getValue()))
              .collect(Collectors.joining("\n"));
      default -> json(common).toPrettyString();
    };
  }

  private static String command(String name, JsonNode entry) {
    List<String> words = new ArrayList<>(List.of("claude", "mcp", "add", name, "--scope", "user"));
    entry
        .path("env")
        .forEachEntry((key, value) -> words.addAll(List.of("--env", key + "=" + value.asText())));
    words.addAll(List.of("--", entry.path("command").asText()));
    entry.path("args").forEach(argument -> words.add(argument.asText()));
    return Shell.HERE.join(words);
  }

  /** A JSON string or list of strings is TOML too. */
  private static String toml(String name, JsonNode entry) {
    StringBuilder text =
        new StringBuilder(
            "[mcp_servers.%s]\ncommand = %s\nargs = %s\ntool_timeout_sec = %s\n\n[mcp_servers.%s.env]\n"
                .formatted(name, entry.get("command"), entry.get("args"), CALL_SECONDS, name));
    entry
        .path("env")
        .forEachEntry((key, value) -> text.append(key).append(" = ").append(value).append('\n'));
    return text.toString();
  }
}
