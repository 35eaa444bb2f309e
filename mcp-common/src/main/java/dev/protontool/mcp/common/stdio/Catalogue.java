package dev.protontool.mcp.common.stdio;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.mcp.common.tools.Prompt;
import dev.protontool.mcp.common.tools.Tool;
import java.util.Objects;
import java.util.stream.Stream;

/** What a server says of itself, its tools and its prompts. */
record Catalogue(ToolServer server) {
  static ArrayNode versions() {
    ArrayNode names = Wire.JSON.createArrayNode();
    Stream.of(Version.values()).map(Version::toString).forEach(names::add);
    return names;
  }

  ObjectNode greeting(Version version) {
    return offer().put("protocolVersion", version.toString()).set("serverInfo", identity());
  }

  ObjectNode discovery() {
    return signed(cacheable(offer(), true).set("supportedVersions", versions()));
  }

  ObjectNode tools(boolean stateless) {
    ObjectNode result = Wire.object();
    ArrayNode all = result.putArray("tools");
    for (Tool tool : server.tools()) {
      all.addObject()
          .put("name", tool.name())
          .put("title", tool.title())
          .put("description", tool.description())
          .putPOJO("inputSchema", tool.inputSchema())
          .putObject("annotations")
          .put("readOnlyHint", tool.hints().readOnly())
          .put("destructiveHint", tool.hints().destructive())
          .put("idempotentHint", tool.hints().idempotent())
          .put("openWorldHint", tool.hints().openWorld());
    }
    return cacheable(result, stateless);
  }

  ObjectNode prompts(boolean stateless) {
    ObjectNode result = Wire.object();
    ArrayNode all = result.putArray("prompts");
    server
        .prompts()
        .forEach(
            prompt ->
                all.addObject()
                    .put("name", prompt.name())
                    .put("title", prompt.title())
                    .put("description", prompt.description()));
    return cacheable(result, stateless);
  }

  ObjectNode prompt(String name) {
    Prompt prompt =
        server.prompts().stream()
            .filter(one -> one.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new RpcError(
                        RpcError.INVALID_PARAMS, "Unknown prompt. prompts/list gives them."));
    ObjectNode result = Wire.object().put("description", prompt.description());
    result
        .putArray("messages")
        .addObject()
        .put("role", "user")
        .putObject("content")
        .put("type", "text")
        .put("text", prompt.text());
    return result;
  }

  /** A result with what the stateless version wants on each. */
  ObjectNode signed(ObjectNode result) {
    result.putIfAbsent("resultType", result.textNode("complete"));
    result.putObject("_meta").set(Version.META + "serverInfo", identity());
    return result;
  }

  private ObjectNode offer() {
    ObjectNode offer = Wire.object().put("instructions", server.instructions());
    ObjectNode capabilities = offer.putObject("capabilities");
    capabilities.putObject("tools").put("listChanged", false);
    if (!server.prompts().isEmpty()) {
      capabilities.putObject("prompts").put("listChanged", false);
    }
    return offer;
  }

  private ObjectNode identity() {
    return Wire.object()
        .put("name", server.name())
        .put(
            "version",
            Objects.requireNonNullElse(
                Catalogue.class.getPackage().getImplementationVersion(), "unpackaged"));
  }

  /** A restart with another mode has other tools, so nothing is to be kept. */
  private static ObjectNode cacheable(ObjectNode result, boolean stateless) {
    return stateless ? result.put("ttlMs", 0).put("cacheScope", "private") : result;
  }
}
