package dev.protontool.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An MCP server in a process of its own, started as far as a client takes it before any call. */
final class McpProcess implements Closeable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Process process;
  private final Writer requests;
  private final BufferedReader replies;
  private int id;

  final String toolsReply;

  McpProcess(List<String> command, Path home, Map<String, String> settings) throws IOException {
    process = isolated(command, home, settings).start();
    requests = process.outputWriter(UTF_8);
    replies = process.inputReader(UTF_8);
    Map<String, String> client = Map.of("name", "benchmark", "version", "1");
    ask(
        "initialize",
        Map.of(
            "protocolVersion",
            "2025-06-18",
            "capabilities",
            Map.of("elicitation", Map.of()),
            "clientInfo",
            client));
    send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
    toolsReply = ask("tools/list", Map.of());
  }

  static ProcessBuilder isolated(List<String> command, Path home, Map<String, String> settings) {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().keySet().removeIf(name -> name.startsWith("PROTON_"));
    builder.environment().putAll(settings);
    builder.environment().put("PROTON_TOOL_HOME", home.toString());
    builder.environment().put("XDG_CACHE_HOME", home.resolveSibling("cache").toString());
    return builder;
  }

  JsonNode call(String tool, Map<String, Object> arguments) throws IOException {
    JsonNode reply = attempt(tool, arguments);
    if (reply.has("error") || reply.at("/result/isError").asBoolean()) {
      throw new IllegalStateException(tool + " failed: " + reply);
    }
    return reply.at("/result/structuredContent");
  }

  /** The whole reply, whether or not it is an error. */
  JsonNode attempt(String tool, Map<String, Object> arguments) throws IOException {
    return JSON.readTree(ask("tools/call", Map.of("name", tool, "arguments", arguments)));
  }

  /** Resident memory now (VmRSS) or at its peak (VmHWM), which only Linux tells. */
  String memory(String measure) throws IOException {
    Path status = Path.of("/proc/" + process.pid() + "/status");
    Matcher kilobytes =
        Pattern.compile(measure + ":\\s*(\\d+)")
            .matcher(Files.exists(status) ? Files.readString(status) : "");
    return kilobytes.find() ? Long.parseLong(kilobytes.group(1)) / 1024 + " MB" : "unknown";
  }

  double cpuMillis() {
    return (double) process.info().totalCpuDuration().orElseThrow().toMillis();
  }

  @Override
  public void close() throws IOException {
    process.toHandle().destroy();
    process.onExit().join();
  }

  private String ask(String method, Map<String, Object> params) throws IOException {
    send(Map.of("jsonrpc", "2.0", "id", ++id, "method", method, "params", params));
    String reply = replies.readLine();
    // The benchmark's owner says yes to every question.
    if (reply != null && reply.contains("\"elicitation/create\"")) {
      send(
          Map.of(
              "jsonrpc",
              "2.0",
              "id",
              JSON.readTree(reply).get("id"),
              "result",
              Map.of("action", "accept", "content", Map.of("approve", true))));
      reply = replies.readLine();
    }
    if (reply == null) {
      throw new EOFException("The server ended during " + method);
    }
    return reply;
  }

  private void send(Map<String, Object> message) throws IOException {
    requests.write(JSON.writeValueAsString(message) + "\n");
    requests.flush();
  }
}
