package dev.protontool.acceptance;

import static dev.protontool.acceptance.Finished.JSON;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ClientCapabilities;
import io.modelcontextprotocol.spec.McpSchema.ElicitFormRequest;
import io.modelcontextprotocol.spec.McpSchema.ElicitResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A built server, driven through the SDK's client. Starting one takes seconds, so share it. */
final class McpSession implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(90);

  private final McpSyncClient client;
  private final List<String> stderr = new CopyOnWriteArrayList<>();

  McpSession(BuiltJar jar, Map<String, String> environment, String... javaOptions) {
    this(jar.command(javaOptions), environment);
  }

  /** A client that offers elicitation, and answers it so. */
  McpSession(
      BuiltJar jar,
      Map<String, String> environment,
      Function<ElicitFormRequest, ElicitResult> dialog,
      String... javaOptions) {
    this(
        jar.command(javaOptions),
        environment,
        client ->
            client
                .capabilities(ClientCapabilities.builder().elicitation().build())
                .elicitation(dialog));
  }

  /** With an owner who says yes to every question. */
  static McpSession approving(
      BuiltJar jar, Map<String, String> environment, String... javaOptions) {
    return new McpSession(
        jar,
        environment,
        question -> new ElicitResult(ElicitResult.Action.ACCEPT, Map.of("approve", true)),
        javaOptions);
  }

  McpSession(List<String> command, Map<String, String> environment) {
    this(command, environment, UnaryOperator.identity());
  }

  private McpSession(
      List<String> command,
      Map<String, String> environment,
      UnaryOperator<McpClient.SyncSpec> features) {
    ProcessBuilder process = BuiltJar.isolated(environment);
    StdioClientTransport transport =
        new StdioClientTransport(
            ServerParameters.builder(command.get(0))
                .args(command.subList(1, command.size()))
                .env(environment)
                .build(),
            new JacksonMcpJsonMapper(JSON)) {
          @Override
          protected ProcessBuilder getProcessBuilder() {
            return process;
          }
        };
    transport.setStdErrorHandler(stderr::add);
    client =
        features
            .apply(McpClient.sync(transport))
            .initializationTimeout(PATIENCE)
            .requestTimeout(PATIENCE)
            .build();
    client.initialize();
  }

  McpSyncClient client() {
    return client;
  }

  List<String> stderr() {
    return stderr;
  }

  /** The result of a call that must succeed. */
  JsonNode call(String tool, Map<String, ?> arguments) {
    return json(attempt(tool, arguments), false);
  }

  /** The message of a call that must fail with this code. */
  String refusal(String code, String tool, Map<String, ?> arguments) {
    JsonNode error = json(attempt(tool, arguments), true);
    assertThat(error.path("error").asText()).as("%s", error).isEqualTo(code);
    return error.path("message").asText();
  }

  CallToolResult attempt(String tool, Map<String, ?> arguments) {
    CallToolResult result = client.callTool(new CallToolRequest(tool, Map.copyOf(arguments), null));
    assertFitsEveryClient(JSON.valueToTree(result));
    return result;
  }

  static void assertFitsEveryClient(JsonNode result) {
    // The server writes six bytes for a character that is not ASCII.
    assertThat(result.toString().chars().map(unit -> unit < 128 ? 1 : 6).sum())
        .as("bytes on the wire")
        .isLessThan(1_000_000);
    assertThat(
            result
                .path("content")
                .valueStream()
                .mapToInt(part -> part.path("text").asText().length())
                .sum())
        .as("characters of text")
        .isLessThan(30_000);
  }

  @Override
  public void close() {
    client.closeGracefully();
  }

  private static JsonNode json(CallToolResult result, boolean error) {
    String text = ((TextContent) result.content().get(0)).text();
    assertThat(result.isError()).as("isError of %s", text).isEqualTo(error);
    if (result.content().size() == 1) {
      assertThat(JSON.valueToTree(result.structuredContent()).toString()).isEqualTo(text);
    } else {
      assertThat(result.structuredContent()).isNull();
    }
    try {
      return JSON.readTree(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
