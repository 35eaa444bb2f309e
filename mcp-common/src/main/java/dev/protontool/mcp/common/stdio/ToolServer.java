package dev.protontool.mcp.common.stdio;

import dev.protontool.mcp.common.tools.Prompt;
import dev.protontool.mcp.common.tools.Tool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/**
 * An MCP server that offers a table of tools.
 *
 * @param instructions what a model should know about all of the tools, said once
 * @param withheld the tools that exist but are not offered, each with what throws its refusal
 * @param onFirstUse starts what must not slow the start: it runs once the tools have been listed,
 *     or one is called
 */
public record ToolServer(
    String name,
    String instructions,
    List<Tool> tools,
    Map<String, Runnable> withheld,
    List<Prompt> prompts,
    Runnable onFirstUse) {
  public ToolServer(String name, String instructions, List<Tool> tools) {
    this(name, instructions, tools, Map.of(), List.of(), () -> {});
  }

  /** Returns when the input has ended and every call has been answered. */
  public void serve(InputStream in, OutputStream out) throws IOException, InterruptedException {
    new Dispatcher(new Wire(out), this).run(in);
  }
}
