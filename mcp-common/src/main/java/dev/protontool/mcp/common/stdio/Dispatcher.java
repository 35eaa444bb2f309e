package dev.protontool.mcp.common.stdio;

import static dev.protontool.mcp.common.stdio.LineTransport.JSON;
import static io.modelcontextprotocol.spec.McpSchema.ErrorCodes.INVALID_PARAMS;
import static io.modelcontextprotocol.spec.McpSchema.ErrorCodes.INVALID_REQUEST;
import static io.modelcontextprotocol.spec.McpSchema.ErrorCodes.PARSE_ERROR;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands each line of input to the SDK, or answers it with an error. The SDK's own transport exits
 * on a bad line, ignores cancellation, and drops replies at the end of input.
 */
final class Dispatcher {
  private final LineTransport transport;
  private final Map<String, Tool> tools = new LinkedHashMap<>();
  private final Map<String, Runnable> withheld;
  private final RunningCalls calls = new RunningCalls();
  private final Elicitation elicitation;
  private boolean initialized;

  Dispatcher(LineTransport transport, List<Tool> offered, Map<String, Runnable> withheld) {
    this.withheld = withheld;
    this.transport = transport;
    offered.forEach(tool -> tools.put(tool.name(), tool));
    this.elicitation = new Elicitation(transport);
  }

  /** Returns when the input has ended and every call has been answered. */
  void run(InputStream in) throws IOException, InterruptedException {
    LineReader lines = new LineReader(in);
    try {
      for (byte[] line = lines.next(); line != null; line = lines.next()) {
        onLine(line);
      }
    } finally {
      elicitation.onInputEnded();
      calls.finish();
    }
  }

  private void onLine(byte[] line) {
    if (line.length > LineReader.MAX_BYTES) {
      transport.sendError(
          null,
          INVALID_REQUEST,
          "The line is longer than " + LineReader.MAX_MEGABYTES + " MB. Send a smaller request.");
      return;
    }
    JsonNode message = parse(line);
    if (message.isMissingNode()) {
      transport.sendError(
          null, PARSE_ERROR, "The line is not JSON. Send one JSON-RPC message a line, in UTF-8.");
    } else if (!message.has("method") && (message.has("result") || message.has("error"))) {
      elicitation.onResponse(message);
    } else if (!isWellFormed(message)) {
      transport.sendError(
          idOf(message.path("id")) == null ? null : message.get("id"),
          INVALID_REQUEST,
          "The line is not a JSON-RPC request. Send one object with \"jsonrpc\":\"2.0\", a method, an id that is a string or an integer, and any params as an object.");
    } else {
      Object id = idOf(message.path("id"));
      if (id == null) {
        onNotification(message);
      } else {
        onRequest(id, message);
      }
    }
  }

  private void onNotification(JsonNode message) {
    Object requestId = idOf(message.at("/params/requestId"));
    if (message.path("method").asText().equals("notifications/cancelled") && requestId != null) {
      calls.cancel(requestId);
    }
  }

  private void onRequest(Object id, JsonNode message) {
    String method = message.path("method").asText();
    JSONRPCRequest request = new JSONRPCRequest(method, id, message.get("params"));
    if (method.equals("initialize")) {
      initialize(request, message);
    } else if (method.equals("ping")) {
      transport.write(JSONRPCResponse.result(id, Map.of()));
    } else if (!initialized && (method.startsWith("tools/") || method.startsWith("logging/"))) {
      transport.sendError(message.get("id"), INVALID_REQUEST, "Send initialize first.");
    } else if (method.equals("tools/call")) {
      callTool(request, message);
    } else {
      handle(request);
    }
  }

  private void initialize(JSONRPCRequest request, JsonNode message) {
    if (!message.at("/params/protocolVersion").isTextual()) {
      transport.sendError(message.get("id"), INVALID_PARAMS, "initialize needs a protocolVersion.");
      return;
    }
    elicitation.onInitialize(message.at("/params/capabilities"));
    handle(request);
    // The SDK holds every request until it hears this, which some clients never say.
    handle(new JSONRPCNotification("notifications/initialized"));
    initialized = true;
  }

  private void callTool(JSONRPCRequest request, JsonNode message) {
    String name = message.at("/params/name").asText();
    Runnable refusal = withheld.get(name);
    Tool tool = tools.get(name);
    if (refusal != null) {
      calls.start(request.id(), true, () -> refuse(request.id(), refusal));
    } else if (tool == null) {
      transport.sendError(
          message.get("id"),
          INVALID_PARAMS,
          "Unknown tool. The tools are: " + String.join(", ", tools.keySet()) + ".");
    } else if (!isObjectOrAbsent(message.at("/params/arguments"))) {
      transport.sendError(message.get("id"), INVALID_PARAMS, "arguments must be a JSON object.");
    } else {
      calls.start(
          request.id(), tool.hints().readOnly(), () -> elicitation.during(() -> handle(request)));
    }
  }

  /** The SDK lists every tool that it knows, so a withheld one is answered here. */
  private void refuse(Object id, Runnable refusal) {
    try {
      refusal.run();
      throw new IllegalStateException("a withheld tool was not refused");
    } catch (RuntimeException e) {
      transport.sendMessage(JSONRPCResponse.result(id, Reply.failure(e).toResult())).subscribe();
    }
  }

  /** Runs on the calling thread to the end, since the server is built for immediate execution. */
  private void handle(JSONRPCMessage message) {
    transport.session().handle(message).subscribe();
  }

  private static JsonNode parse(byte[] line) {
    try {
      return JSON.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(line);
    } catch (IOException | NumberFormatException e) {
      return JSON.missingNode();
    }
  }

  private static boolean isWellFormed(JsonNode message) {
    return "2.0".equals(message.path("jsonrpc").textValue())
        && message.path("method").isTextual()
        && !message.path("method").asText().isBlank()
        && (!message.has("id") || idOf(message.path("id")) != null)
        && isObjectOrAbsent(message.path("params"));
  }

  private static boolean isObjectOrAbsent(JsonNode node) {
    return node.isObject() || node.isNull() || node.isMissingNode();
  }

  private static @Nullable Object idOf(JsonNode id) {
    if (id.isIntegralNumber() && id.canConvertToLong()) {
      return id.longValue();
    }
    return id.textValue();
  }
}
