package dev.protontool.mcp.common.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Old and new texts, as objects under the keys that models use, or as lists of two. */
record Pairs(List<Map.Entry<String, String>> entries) {
  static final Map<String, Object> SCHEMA =
      Map.of(
          "type",
          "object",
          "properties",
          new TreeMap<>(Map.of("old", Map.of("type", "string"), "new", Map.of("type", "string")))
              .descendingMap());

  static Optional<Pairs> read(Object sent) {
    Object value = sent instanceof String text ? Texts.arrayIn(text) : sent;
    boolean several =
        value instanceof List<?> list && !list.stream().allMatch(String.class::isInstance);
    List<Map.Entry<String, String>> entries = new ArrayList<>();
    for (Object item : several ? (List<?>) value : List.of(value)) {
      List<?> halves =
          item instanceof Map<?, ?> named && named.size() == 2
              ? Stream.of("old", "new")
                  .flatMap(
                      half ->
                          named.entrySet().stream()
                              .filter(entry -> String.valueOf(entry.getKey()).startsWith(half)))
                  .map(Map.Entry::getValue)
                  .toList()
              : item instanceof List<?> list ? list : List.of();
      if (halves.size() != 2
          || !(halves.get(0) instanceof String old)
          || !(halves.get(1) instanceof String fresh)) {
        return Optional.empty();
      }
      entries.add(Map.entry(old, fresh));
    }
    return Optional.of(new Pairs(entries));
  }
}
