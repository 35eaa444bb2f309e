package dev.protontool.pass.internal.program;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.List;
import java.util.stream.Stream;

/** An item with every secret in it. */
public record ItemContent(
    String id,
    String title,
    String state,
    String aliasEmail,
    boolean skipsHealthCheck,
    JsonNode content) {
  /** A URL or pattern, with the autofill mode that says how it is matched. */
  public record SavedUrl(String url, String mode) {}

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

  /** A built-in value by its key, or empty. */
  public String text(String key) {
    return body().path(key).asText("");
  }

  /** The addresses where the login is filled in, without its patterns. */
  public List<String> urls() {
    return savedUrls().stream()
        .filter(saved -> saved.mode().matches("Default|Exact|ExactPath|StartWith"))
        .map(SavedUrl::url)
        .distinct()
        .toList();
  }

  public List<SavedUrl> savedUrls() {
    return Stream.concat(
            body().path("urls").valueStream().map(url -> new SavedUrl(url.asText(), "Default")),
            body()
                .path("autofill_urls")
                .valueStream()
                .map(
                    entry -> new SavedUrl(entry.path("url").asText(), entry.path("mode").asText())))
        .toList();
  }

  @Override
  public String toString() {
    return "ItemContent[hidden]";
  }
}
