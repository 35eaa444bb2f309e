package dev.protontool.mcp.common.tools;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Writes a tool table as Markdown, so that the manual says what a model is told. */
public final class ToolReference {
  private ToolReference() {}

  public static String markdown(List<Tool> tools) {
    return tools.stream().map(ToolReference::section).collect(joining("\n"));
  }

  private static String section(Tool tool) {
    return """
        ### `%s`

        %s

        | Argument | Type | Notes |
        |---|---|---|
        %s"""
        .formatted(
            tool.name(),
            tool.description(),
            tool.listedParameters().stream().map(ToolReference::row).collect(joining()));
  }

  private static String row(Parameter parameter) {
    return "| `%s` | %s%s | %s |\n"
        .formatted(
            parameter.name(),
            parameter
                .type()
                .itemType()
                .map(item -> item.jsonType + "s")
                .orElse(parameter.type().jsonType),
            parameter.required() ? ", required" : "",
            parameter.description());
  }
}
