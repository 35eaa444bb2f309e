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
            typeOf(parameter),
            parameter.required() ? ", required" : "",
            parameter.description().replace("|", "\\|"));
  }

  private static String typeOf(Parameter parameter) {
    return switch (parameter.type()) {
      case TEXT, FLAG, NUMBER -> parameter.type().jsonType;
      case NUMBERS -> "list of integers";
      case TEXTS -> "list of strings";
      case EDITS -> "list of `{old, new}`";
      case ENTRIES ->
          parameter.fields().stream()
              .filter(Parameter::listed)
              .map(Parameter::name)
              .collect(joining(", ", "list of `{", "}`"));
    };
  }
}
