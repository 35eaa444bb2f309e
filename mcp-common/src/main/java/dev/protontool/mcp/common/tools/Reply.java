package dev.protontool.mcp.common.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.safety.shared.json.Rendering;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A tool's answer: one JSON object, as text and as structured content, then any pictures. */
public final class Reply {
  /** In Base64 and with its text, a result then stays under the megabyte that clients take. */
  public static final int MOST_PICTURE_BYTES = 570_000;

  private final ObjectNode json;
  private final boolean error;
  private final List<ObjectNode> more = new ArrayList<>();
  private @Nullable Runnable takeBack;

  Reply(ObjectNode json, boolean error) {
    this.json = json;
    this.error = error;
  }

  public static Reply of(Record result) {
    return new Reply(Rendering.result(result), false);
  }

  /** One page of a list, shorter than asked for if it would otherwise have to be cut. */
  public static Reply ofPage(int limit, IntFunction<Record> page) {
    Reply reply = of(page.apply(limit));
    int length = reply.json.toString().length();
    if (length <= Overflow.MOST_CHARACTERS || limit == 1) {
      return reply;
    }
    long items = reply.json.valueStream().mapToInt(JsonNode::size).max().orElse(limit);
    return ofPage(
        (int) Math.max(1, Math.min(limit, items) * Overflow.MOST_CHARACTERS * 9 / 10 / length),
        page);
  }

  public static Reply failure(Throwable thrown) {
    return new Reply(Rendering.error(Rendering.asToolException(thrown)), true);
  }

  public void addImage(String mediaType, byte[] bytes) {
    more.add(
        json.objectNode()
            .put("type", "image")
            .put("data", Base64.getEncoder().encodeToString(bytes))
            .put("mimeType", mediaType));
  }

  /** Adds words that say what the next picture is. */
  public void addCaption(String caption) {
    more.add(text(caption));
  }

  /** For a result that is given only once: what to do if the client cancels and so ignores it. */
  public Reply unlessCancelled(Runnable otherwise) {
    takeBack = otherwise;
    return this;
  }

  public Optional<Runnable> takeBack() {
    return Optional.ofNullable(takeBack);
  }

  public ObjectNode toResult(Overflow overflow) {
    ObjectNode shown = overflow.start(json);
    ObjectNode result = json.objectNode();
    result.putArray("content").add(text(shown.toString())).addAll(more);
    // Codex gives its model nothing else when there is structured content.
    if (more.isEmpty()) {
      result.set("structuredContent", shown);
    }
    return result.put("isError", error);
  }

  private ObjectNode text(String text) {
    return json.objectNode().put("type", "text").put("text", text);
  }
}
