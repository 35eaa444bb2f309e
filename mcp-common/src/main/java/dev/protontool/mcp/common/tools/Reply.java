package dev.protontool.mcp.common.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.shared.json.Rendering;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.Content;
import io.modelcontextprotocol.spec.McpSchema.ImageContent;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A tool's answer: one JSON object, as text and as structured content, then any pictures. */
public final class Reply {
  private final ObjectNode json;
  private final boolean error;
  private final List<Content> content = new ArrayList<>();

  private @Nullable Runnable takeBack;

  private Reply(ObjectNode json, boolean error) {
    this.json = json;
    this.error = error;
    content.add(TextContent.builder(json.toString()).build());
  }

  public static Reply of(Record result) {
    return new Reply(Rendering.result(result), false);
  }

  public static Reply failure(Throwable thrown) {
    return new Reply(Rendering.error(Rendering.asToolException(thrown)), true);
  }

  public void addImage(String mediaType, byte[] bytes) {
    content.add(ImageContent.builder(Base64.getEncoder().encodeToString(bytes), mediaType).build());
  }

  /** Adds words that say what the next picture is. */
  public void addCaption(String caption) {
    content.add(TextContent.builder(caption).build());
  }

  /** For a result that is given only once: what to do if the client cancels and so ignores it. */
  public Reply unlessCancelled(Runnable otherwise) {
    takeBack = otherwise;
    return this;
  }

  public Optional<Runnable> takeBack() {
    return Optional.ofNullable(takeBack);
  }

  public CallToolResult toResult() {
    return CallToolResult.builder(content).structuredContent(json).isError(error).build();
  }
}
