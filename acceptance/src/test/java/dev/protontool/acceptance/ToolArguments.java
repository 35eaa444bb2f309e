package dev.protontool.acceptance;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;

/** Arguments of a call, made from an earlier call's. */
final class ToolArguments {
  private ToolArguments() {}

  static Map<String, Object> ref(JsonNode posted) {
    return Map.of("uid", posted.at("/draft/uid"), "uidvalidity", posted.at("/draft/uidvalidity"));
  }

  static Map<String, Object> with(Map<String, ?> arguments, Object... namesAndValues) {
    Map<String, Object> all = new HashMap<>(arguments);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      all.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return all;
  }
}
