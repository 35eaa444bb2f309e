package dev.protontool.pass.internal.program;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.stream.Stream;

/** An item with every secret in it. */
public record ItemContent(
    String id, String title, String state, String aliasEmail, JsonNode content) {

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

  /** Where the login is filled in. A pattern is no URL, and can match anyone's site. */
  public List<String> urls() {
    return Stream.concat(
            body().path("urls").valueStream().map(JsonNode::asText),
            autofillUrls("Default|Exact|ExactPath|StartWith"))
        .distinct()
        .toList();
  }

  public List<String> neverFilled() {
    return autofillUrls("Never").toList();
  }

  private Stream<String> autofillUrls(String modes) {
    return body()
        .path("autofill_urls")
        .valueStream()
        .filter(entry -> entry.path("mode").asText().matches(modes))
        .map(entry -> entry.path("url").asText());
  }

  @Override
  public String toString() {
    return "ItemContent[hidden]";
  }
}
