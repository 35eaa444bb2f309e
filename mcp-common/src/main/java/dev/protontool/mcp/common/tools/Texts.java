package dev.protontool.mcp.common.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.safety.shared.text.CommaList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A list of texts as it was sent.
 *
 * @param loose it came as one string, which may hold several items
 */
record Texts(List<String> entries, boolean loose) {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  static Optional<Texts> read(Object sent) {
    Object value = sent instanceof String text ? arrayIn(text) : sent;
    List<?> items = value instanceof List<?> list ? list : List.of(value);
    if (items.stream()
        .anyMatch(item -> item == null || item instanceof List || item instanceof Map)) {
      return Optional.empty();
    }
    List<String> entries =
        items.stream().map(String::valueOf).filter(item -> !item.isBlank()).toList();
    return Optional.of(new Texts(entries, !(value instanceof List)));
  }

  List<String> split() {
    return loose ? CommaList.split(String.join(",", entries)) : entries;
  }

  static Object arrayIn(String text) {
    try {
      return text.strip().startsWith("[") ? JSON.readValue(text, List.class) : text;
    } catch (JsonProcessingException e) {
      // A name such as "[Old] Clients".
      return text;
    }
  }
}
