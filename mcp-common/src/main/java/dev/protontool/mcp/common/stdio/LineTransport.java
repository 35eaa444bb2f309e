package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The SDK's way out to the one client: a message a line, written before the sender goes on. */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
  /**
   * Output is ASCII, which even a client that decodes in its default charset reads right. Decimals
   * are kept as written, because part 1.10 is not part 1.1.
   */
  static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /** It swallows a broken pipe: a client that has gone also ends the input. */
  private final PrintStream out;

  private @Nullable McpServerSession session;

  LineTransport(OutputStream out) {
    this.out = new PrintStream(out);
  }

  /** Has Jackson study the types of a session's first messages, which is a fifth of the start. */
  static void prepareOpening() {
    JSON.readerFor(McpSchema.InitializeRequest.class);
    Stream.of(
            JSONRPCResponse.class,
            McpSchema.InitializeResult.class,
            McpSchema.ServerCapabilities.class,
            McpSchema.ListToolsResult.class,
            McpSchema.Tool.class,
            McpSchema.ToolAnnotations.class)
        .forEach(JSON::writerFor);
  }

  McpServerSession session() {
    return Objects.requireNonNull(session, "no server was built on this transport");
  }

  /** Written here because the SDK cannot express the null id of a line that was not understood. */
  void sendError(@Nullable JsonNode id, int code, String message) {
    ObjectNode response = JSON.createObjectNode().put("jsonrpc", "2.0").set("id", id);
    response.putObject("error").put("code", code).put("message", message);
    write(response);
  }

  synchronized void write(Object message) {
    try {
      out.write(JSON.writeValueAsBytes(message));
      out.write('\n');
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Mono<Void> sendMessage(JSONRPCMessage message) {
    return Mono.fromRunnable(
        () -> {
          if (!RunningCalls.currentIsCancelled()) {
            write(message);
          }
        });
  }

  @Override
  public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
    return JSON.convertValue(data, JSON.constructType(type.getType()));
  }

  @Override
  public void setSessionFactory(McpServerSession.Factory factory) {
    session = factory.create(this);
  }

  @Override
  public Mono<Void> notifyClients(String method, Object params) {
    return sendMessage(new JSONRPCNotification(method, params));
  }

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.empty();
  }

  @Override
  public void close() {}

  @Override
  public List<String> protocolVersions() {
    return McpServerTransportProvider.super.protocolVersions();
  }
}
