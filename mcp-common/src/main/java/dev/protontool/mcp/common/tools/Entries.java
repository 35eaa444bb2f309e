package dev.protontool.mcp.common.tools;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A list of objects, which models also send as one object or as JSON in a string. */
record Entries(List<Map<String, Object>> objects) {
  static Optional<Entries> read(Object sent) {
    Object value = sent instanceof String text ? Texts.arrayIn(text) : sent;
    List<Map<String, Object>> objects = new ArrayList<>();
    for (Object item : value instanceof List<?> list ? list : List.of(value)) {
      if (!(item instanceof Map<?, ?> fields)) {
        return Optional.empty();
      }
      Map<String, Object> object = new LinkedHashMap<>();
      fields.forEach((name, field) -> object.put(String.valueOf(name), field));
      objects.add(object);
    }
    return Optional.of(new Entries(objects));
  }
}
