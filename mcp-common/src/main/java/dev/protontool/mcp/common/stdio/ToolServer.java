package dev.protontool.mcp.common.stdio;

import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Hints;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.safety.Progress;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpSyncServer;
import io.modelcontextprotocol.server.McpSyncServerExchange;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An MCP server that offers a table of tools.
 *
 * @param instructions what a model should know about all of the tools, said once
 * @param withheld the tools that exist but are not offered, each with what throws its refusal
 */
public record ToolServer(
    String name, String instructions, List<Tool> tools, Map<String, Runnable> withheld) {

  public ToolServer(String name, String instructions, List<Tool> tools) {
    this(name, instructions, tools, Map.of());
  }

  /** Returns when the input has ended and every call has been answered. */
  public void serve(InputStream in, OutputStream out) throws IOException, InterruptedException {
    LineTransport transport = new LineTransport(out);
    McpSyncServer server =
        McpServer.sync(transport)
            .serverInfo(name, version())
            .instructions(instructions)
            .capabilities(ServerCapabilities.builder().tools(false).build())
            .jsonMapper(new JacksonMcpJsonMapper(LineTransport.JSON))
            // The SDK's check refuses "5" for 5, and loading its validator slows every start.
            .validateToolInputs(false)
            .jsonSchemaValidator(
                (schema, content) -> new DefaultJsonSchemaValidator().validate(schema, content))
            .immediateExecution(true)
            .tools(tools.stream().map(ToolServer::specification).toList())
            .build();
    try {
      new Dispatcher(transport, tools, withheld).run(in);
    } finally {
      server.close();
    }
  }

  private static SyncToolSpecification specification(Tool tool) {
    Hints hints = tool.hints();
    return new SyncToolSpecification(
        McpSchema.Tool.builder(tool.name(), tool.inputSchema())
            .title(tool.title())
            .description(tool.description())
            .annotations(
                ToolAnnotations.builder()
                    .readOnlyHint(hints.readOnly())
                    .destructiveHint(hints.destructive())
                    .idempotentHint(hints.idempotent())
                    .openWorldHint(hints.openWorld())
                    .build())
            .build(),
        (exchange, request) -> call(tool, exchange, request));
  }

  private static CallToolResult call(
      Tool tool, McpSyncServerExchange exchange, CallToolRequest request) {
    try {
      Map<String, Object> arguments = Objects.requireNonNullElse(request.arguments(), Map.of());
      Reply reply = tool.handler().apply(new Call(tool, arguments, progress(exchange, request)));
      reply.takeBack().ifPresent(RunningCalls::ifGivenUp);
      return reply.toResult();
    } catch (Throwable thrown) {
      // Even a StackOverflowError from a hostile file must not leave the call unanswered.
      return Reply.failure(thrown).toResult();
    }
  }

  private static Progress progress(McpSyncServerExchange exchange, CallToolRequest request) {
    Object token = request.progressToken();
    return token == null
        ? Progress.NONE
        : new ProgressNotifier(token, exchange::progressNotification, System::nanoTime);
  }

  private static String version() {
    return Objects.requireNonNullElse(
        ToolServer.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
