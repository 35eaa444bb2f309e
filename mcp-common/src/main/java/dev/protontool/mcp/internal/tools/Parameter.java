package dev.protontool.mcp.internal.tools;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One argument that a tool takes.
 *
 * @param description empty where the name says it all
 */
public record Parameter(String name, ParameterType type, String description, boolean required) {
  public static Parameter text(String name, String description) {
    return new Parameter(name, ParameterType.TEXT, description, false);
  }

  public static Parameter flag(String name, String description) {
    return new Parameter(name, ParameterType.FLAG, description, false);
  }

  public static Parameter number(String name, String description) {
    return new Parameter(name, ParameterType.NUMBER, description, false);
  }

  public static Parameter numbers(String name, String description) {
    return new Parameter(name, ParameterType.NUMBERS, description, false);
  }

  public Parameter asRequired() {
    return new Parameter(name, type, description, true);
  }

  Map<String, Object> schema() {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", type.jsonType);
    if (type == ParameterType.NUMBERS) {
      schema.put("items", Map.of("type", ParameterType.NUMBER.jsonType));
    }
    if (!description.isEmpty()) {
      schema.put("description", description);
    }
    return schema;
  }
}
