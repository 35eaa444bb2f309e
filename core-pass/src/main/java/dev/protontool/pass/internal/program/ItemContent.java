package dev.protontool.pass.internal.program;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;

/** An item with every secret in it. */
public record ItemContent(String id, String title, String state, JsonNode content) {

  public String note() {
    return content.path("note").asText();
  }

  /** The part that depends on the item's type, which is the only value of its object. */
  public JsonNode body() {
    return content
        .path("content")
        .valueStream()
        .findFirst()
        .orElse(JsonNodeFactory.instance.missingNode());
  }

  public List<String> urls() {
    return body().path("urls").valueStream().map(JsonNode::asText).toList();
  }

  @Override
  public String toString() {
    return "ItemContent[hidden]";
  }
}
