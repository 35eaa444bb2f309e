package dev.protontool.benchmark;

import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.util.Map;

/** The least that the SDK can serve as it comes: one tool that does nothing. */
public final class StockServer {
  private StockServer() {}

  public static void main(String[] args) {
    McpServer.sync(new StdioServerTransportProvider(McpJsonDefaults.getMapper()))
        .serverInfo("stock", "1")
        .toolCall(
            Tool.builder("nothing", Map.of("type", "object")).build(),
            (exchange, request) -> CallToolResult.builder().addTextContent("").build())
        .build();
  }
}
