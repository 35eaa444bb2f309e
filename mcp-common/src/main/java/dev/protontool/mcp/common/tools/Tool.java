package dev.protontool.mcp.common.tools;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * One row of a server's table.
 *
 * @param description says when to pick the tool; a model pays for it in every conversation
 */
public record Tool(
    String name,
    String title,
    String description,
    Hints hints,
    List<Parameter> parameters,
    Function<Call, Reply> handler) {

  List<Parameter> listedParameters() {
    return parameters.stream().filter(Parameter::listed).toList();
  }

  /** Flat, because some clients reject {@code anyOf} and {@code $ref}. */
  public Map<String, Object> inputSchema() {
    return schemaOf(parameters);
  }

  static Map<String, Object> schemaOf(List<Parameter> parameters) {
    Map<String, Object> properties = new LinkedHashMap<>();
    parameters.stream()
        .filter(Parameter::listed)
        .forEach(parameter -> properties.put(parameter.name(), parameter.schema()));
    List<String> required =
        parameters.stream().filter(Parameter::required).map(Parameter::name).toList();

    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", "object");
    schema.put("properties", properties);
    if (!required.isEmpty()) {
      schema.put("required", required);
    }
    return schema;
  }
}
