package dev.protontool.mcp.common.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One argument that a tool takes.
 *
 * @param description empty where the name says it all
 * @param listed false for one that is accepted, because models send it, but is of no use
 * @param fields those of each entry, for a list of objects
 */
public record Parameter(
    String name,
    ParameterType type,
    String description,
    boolean required,
    boolean listed,
    List<Parameter> fields) {
  public static Parameter text(String name, String description) {
    return new Parameter(name, ParameterType.TEXT, description, false, true, List.of());
  }

  public static Parameter flag(String name, String description) {
    return new Parameter(name, ParameterType.FLAG, description, false, true, List.of());
  }

  public static Parameter number(String name, String description) {
    return new Parameter(name, ParameterType.NUMBER, description, false, true, List.of());
  }

  public static Parameter numbers(String name, String description) {
    return new Parameter(name, ParameterType.NUMBERS, description, false, true, List.of());
  }

  public static Parameter texts(String name, String description) {
    return new Parameter(name, ParameterType.TEXTS, description, false, true, List.of());
  }

  public static Parameter edits(String name, String description) {
    return new Parameter(name, ParameterType.EDITS, description, false, true, List.of());
  }

  public static Parameter entries(String name, String description, Parameter... fields) {
    return new Parameter(name, ParameterType.ENTRIES, description, false, true, List.of(fields));
  }

  public Parameter asRequired() {
    return new Parameter(name, type, description, true, listed, fields);
  }

  public Parameter unlisted() {
    return new Parameter(name, type, description, required, false, fields);
  }

  Map<String, Object> schema() {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", type.jsonType);
    type.itemType().ifPresent(item -> schema.put("items", Map.of("type", item.jsonType)));
    if (type == ParameterType.EDITS) {
      schema.put("items", Pairs.SCHEMA);
    }
    if (type == ParameterType.ENTRIES) {
      schema.put("items", Tool.schemaOf(fields));
    }
    if (!description.isEmpty()) {
      schema.put("description", description);
    }
    return schema;
  }
}
