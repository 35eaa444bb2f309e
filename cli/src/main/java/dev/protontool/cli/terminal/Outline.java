package dev.protontool.cli.terminal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import java.util.Set;

/** Shows a JSON object as indented keys and values, for results with no layout of their own. */
public final class Outline {
  private static final String STEP = "  ";

  private Outline() {}

  public static void print(JsonNode object, Set<String> leftOut, Terminal terminal) {
    for (Map.Entry<String, JsonNode> entry : object.properties()) {
      if (!leftOut.contains(entry.getKey())) {
        print("", entry.getKey(), entry.getValue(), terminal);
      }
    }
  }

  private static void print(String indent, String key, JsonNode value, Terminal terminal) {
    if (value.isValueNode()) {
      terminal.line(indent + key + ": " + value.asText());
    } else if (!value.isEmpty()) {
      terminal.line(indent + key + ":");
      if (value.isArray()) {
        value.forEach(item -> terminal.line(indent + STEP + "- " + inline(item)));
      }
      value.forEachEntry((inner, child) -> print(indent + STEP, inner, child, terminal));
    }
  }

  private static String inline(JsonNode item) {
    if (item.isValueNode()) {
      return item.asText();
    }
    return String.join(
        ", ",
        item.isArray()
            ? item.valueStream().map(Outline::inline).toList()
            : item.propertyStream()
                .map(entry -> entry.getKey() + ": " + inline(entry.getValue()))
                .toList());
  }
}
