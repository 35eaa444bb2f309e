package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Answers each line of input. The SDK is not used: its servers speak either the newest version or
 * the older ones, exit on a bad line, ignore cancellation, and take half of the start.
 */
final class Dispatcher {
  private static final CompletableFuture<Optional<JsonNode>> NO_ANSWER =
      CompletableFuture.completedFuture(Optional.empty());

  private final Wire wire;
  private final Catalogue catalogue;
  private final RunningCalls running = new RunningCalls();
  private final Elicitation elicitation;
  private final ToolCalls calls;
  private final Runnable onFirstUse;
  private boolean inUse;
  private @Nullable Version agreed;
  private JsonNode capabilities = Wire.object();

  Dispatcher(Wire wire, ToolServer server) {
    this.wire = wire;
    onFirstUse = server.onFirstUse();
    catalogue = new Catalogue(server);
    elicitation = new Elicitation(wire);
    calls = new ToolCalls(server, wire, running, elicitation);
  }

  /** Returns when the input has ended and every call has been answered. */
  void run(InputStream in) throws IOException, InterruptedException {
    LineReader lines = new LineReader(in);
    try {
      for (byte[] line = lines.next(); line != null; line = lines.next()) {
        boolean wasInUse = inUse;
        Future<?> unused = onLine(line).thenAccept(answer -> answer.ifPresent(wire::write));
        if (inUse && !wasInUse) {
          onFirstUse.run();
        }
      }
    } finally {
      elicitation.onInputEnded();
      running.finish();
    }
  }

  private CompletableFuture<Optional<JsonNode>> onLine(byte[] line) {
    if (line.length > LineReader.MAX_BYTES) {
      return failure(
          Wire.object(),
          new RpcError(
              RpcError.INVALID_REQUEST,
              "The line is longer than "
                  + LineReader.MAX_MEGABYTES
                  + " MB. Send a smaller request."));
    }
    JsonNode message = parse(line);
    if (message.isMissingNode()) {
      return failure(
          message,
          new RpcError(
              RpcError.PARSE_ERROR,
              "The line is not JSON. Send one JSON-RPC message a line, in UTF-8."));
    }
    if (!message.isArray() || message.isEmpty() || agreed == null || !agreed.hasBatches()) {
      return onMessage(message);
    }
    List<CompletableFuture<Optional<JsonNode>>> answers =
        message.valueStream().map(this::onMessage).toList();
    return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
        .thenApply(
            done ->
                Optional.<JsonNode>of(
                        Wire.JSON
                            .createArrayNode()
                            .addAll(
                                answers.stream()
                                    .flatMap(answer -> answer.join().stream())
                                    .toList()))
                    .filter(all -> !all.isEmpty()));
  }

  private CompletableFuture<Optional<JsonNode>> onMessage(JsonNode message) {
    if (!message.has("method") && (message.has("result") || message.has("error"))) {
      elicitation.onResponse(message);
      return NO_ANSWER;
    }
    if (!isWellFormed(message)) {
      return failure(
          message,
          new RpcError(
              RpcError.INVALID_REQUEST,
              "The line is not a JSON-RPC request. Send one object with \"jsonrpc\":\"2.0\", a method, an id that is a string or an integer, and any params as an object."));
    }
    if (!message.has("id")) {
      if (message.path("method").asText().equals("notifications/cancelled")) {
        running.cancel(message.at("/params/requestId").toString());
      }
      return NO_ANSWER;
    }
    try {
      boolean stateless = isStateless(message);
      return onRequest(message, stateless)
          .thenApply(
              result ->
                  result.map(
                      found ->
                          Wire.message()
                              .<ObjectNode>set("id", message.get("id"))
                              .set("result", stateless ? catalogue.signed(found) : found)));
    } catch (RpcError e) {
      return failure(message, e);
    }
  }

  private CompletableFuture<Optional<ObjectNode>> onRequest(JsonNode request, boolean stateless) {
    String method = request.path("method").asText();
    JsonNode params = request.path("params");
    if (stateless && method.matches("initialize|ping|logging/setLevel")) {
      throw new RpcError(RpcError.METHOD_NOT_FOUND, "This protocol version has no such method.");
    }
    inUse |= method.equals("tools/list") || method.equals("tools/call");
    if (method.equals("tools/call")) {
      return calls.start(
          request.get("id").toString(),
          params,
          stateless ? params.path("_meta").path(Version.META + "clientCapabilities") : capabilities,
          stateless);
    }
    return CompletableFuture.completedFuture(
        Optional.of(
            switch (method) {
              case "initialize" -> initialize(params);
              case "server/discover" -> catalogue.discovery();
              case "tools/list" -> catalogue.tools(stateless);
              case "prompts/list" -> catalogue.prompts(stateless);
              case "prompts/get" -> catalogue.prompt(params.path("name").asText());
              case "ping", "logging/setLevel" -> Wire.object();
              default ->
                  throw new RpcError(RpcError.METHOD_NOT_FOUND, "This server has no such method.");
            }));
  }

  private ObjectNode initialize(JsonNode params) {
    if (!params.path("protocolVersion").isTextual()) {
      throw new RpcError(RpcError.INVALID_PARAMS, "initialize needs a protocolVersion.");
    }
    Version version =
        Version.named(params.path("protocolVersion").asText())
            .filter(asked -> !asked.isStateless())
            .orElse(Version.V2025_11_25);
    agreed = version;
    capabilities = params.path("capabilities");
    return catalogue.greeting(version);
  }

  /** Refuses a request that belongs neither to a handshake nor to the version that has none. */
  private boolean isStateless(JsonNode request) {
    JsonNode meta = request.at("/params/_meta");
    JsonNode named = meta.path(Version.META + "protocolVersion");
    String method = request.path("method").asText();
    // A client may ask what is spoken in the name of any version.
    boolean stateless =
        named.isTextual()
            && (spoken(named.asText()).isStateless() || method.equals("server/discover"));
    // The older versions allow a ping before their handshake.
    if (stateless
        ? !meta.path(Version.META + "clientCapabilities").isObject()
        : agreed == null && !method.matches("initialize|ping")) {
      throw new RpcError(
          RpcError.INVALID_PARAMS,
          "Put %sprotocolVersion and %sclientCapabilities in _meta. Under a version before %s, send initialize first."
              .formatted(Version.META, Version.META, Version.V2026_07_28));
    }
    return stateless;
  }

  private static Version spoken(String name) {
    return Version.named(name)
        .orElseThrow(
            () -> {
              RpcError error =
                  new RpcError(RpcError.UNSUPPORTED_VERSION, "Unsupported protocol version.");
              error
                  .json
                  .putObject("data")
                  .put("requested", name)
                  .set("supported", Catalogue.versions());
              return error;
            });
  }

  /** No version's schema takes a null id, and the older ones need some id. */
  private CompletableFuture<Optional<JsonNode>> failure(JsonNode request, RpcError error) {
    ObjectNode response = Wire.message();
    if (isId(request.path("id"))) {
      response.set("id", request.get("id"));
    } else if (agreed != null && !agreed.allowsErrorsWithoutId()) {
      response.put("id", "");
    }
    return CompletableFuture.completedFuture(Optional.of(response.set("error", error.json)));
  }

  private static JsonNode parse(byte[] line) {
    try {
      return Wire.JSON.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).readTree(line);
    } catch (IOException | NumberFormatException e) {
      return Wire.JSON.missingNode();
    }
  }

  private static boolean isWellFormed(JsonNode message) {
    return "2.0".equals(message.path("jsonrpc").textValue())
        && message.path("method").isTextual()
        && !message.path("method").asText().isBlank()
        && (!message.has("id") || isId(message.path("id")))
        && ToolCalls.isObjectOrAbsent(message.path("params"));
  }

  private static boolean isId(JsonNode id) {
    return id.isIntegralNumber() || id.isTextual();
  }
}
