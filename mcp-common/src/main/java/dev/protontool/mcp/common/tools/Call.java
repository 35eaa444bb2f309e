package dev.protontool.mcp.common.tools;

import static java.util.stream.Collectors.joining;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One call of a tool: its arguments, checked against the table, and the way back to the client. */
public final class Call {
  private static final int MAX_ECHO = 60;

  private final Tool tool;
  private final Progress progress;
  private final Map<String, Object> values = new HashMap<>();

  /** Refuses an unknown argument, so that a mistyped safeguard is never just dropped. */
  public Call(Tool tool, Map<String, ?> arguments, Progress progress) {
    this.tool = tool;
    this.progress = progress;
    for (String name : arguments.keySet()) {
      if (!isDeclared(name)) {
        throw badArgument(
            "%s has no argument \"%s\". Its arguments are: %s."
                .formatted(
                    tool.name(),
                    shortened(name),
                    tool.listedParameters().stream().map(Parameter::name).collect(joining(", "))));
      }
    }
    for (Parameter parameter : tool.parameters()) {
      Object sent = arguments.get(parameter.name());
      if (sent != null && !parameter.type().meansAbsent(sent)) {
        values.put(parameter.name(), read(parameter, sent));
      } else if (parameter.required()) {
        throw missing(parameter.name());
      }
    }
  }

  public static ToolException badArgument(String message) {
    return new ToolException(ErrorCode.BAD_ARGUMENT, message);
  }

  public Progress progress() {
    return progress;
  }

  public boolean has(String name) {
    return value(name) != null;
  }

  /** Refuses a call that gives both of two alternatives, or neither. */
  public void requireOneOf(String first, String second) {
    if (has(first) && has(second)) {
      throw badArgument("Give %s or %s, not both.".formatted(first, second));
    }
    if (!has(first) && !has(second)) {
      throw missing(first + " or " + second);
    }
  }

  public @Nullable String text(String name) {
    return (String) value(name);
  }

  public String text(String name, String fallback) {
    return value(name) instanceof String text ? text : fallback;
  }

  public boolean flag(String name) {
    return flag(name, false);
  }

  public boolean flag(String name, boolean fallback) {
    return value(name) instanceof Boolean flag ? flag : fallback;
  }

  public @Nullable Long number(String name) {
    return (Long) value(name);
  }

  public long requiredNumber(String name) {
    if (value(name) instanceof Long number) {
      return number;
    }
    throw missing(name);
  }

  public int integer(String name, int fallback) {
    long number = value(name) instanceof Long given ? given : fallback;
    if (number != (int) number) {
      throw badArgument("%s is out of range: %s.".formatted(name, number));
    }
    return (int) number;
  }

  public List<Long> numbers(String name) {
    return value(name) instanceof long[] numbers
        ? Arrays.stream(numbers).boxed().toList()
        : List.of();
  }

  public List<String> texts(String name) {
    return value(name) instanceof Texts texts ? texts.split() : List.of();
  }

  /** Leaves a comma-separated string whole, for a core that knows better where its items end. */
  public List<String> unsplit(String name) {
    return value(name) instanceof Texts texts ? texts.entries() : List.of();
  }

  /** Each old text with its new one. */
  public List<Map.Entry<String, String>> edits(String name) {
    return value(name) instanceof Pairs pairs ? pairs.entries() : List.of();
  }

  /** Each object of a list, checked against its fields as a call is against its tool. */
  public List<Call> entries(String name) {
    List<Parameter> fields =
        tool.parameters().stream()
            .filter(parameter -> parameter.name().equals(name))
            .flatMap(parameter -> parameter.fields().stream())
            .toList();
    Tool entry = new Tool("An entry of " + name, "", "", tool.hints(), fields, tool.handler());
    return value(name) instanceof Entries entries
        ? entries.objects().stream().map(object -> new Call(entry, object, progress)).toList()
        : List.of();
  }

  private @Nullable Object value(String name) {
    if (!isDeclared(name)) {
      throw new IllegalArgumentException(tool.name() + " does not declare " + name);
    }
    return values.get(name);
  }

  private boolean isDeclared(String name) {
    return tool.parameters().stream().anyMatch(parameter -> parameter.name().equals(name));
  }

  private ToolException missing(String what) {
    return badArgument("%s needs %s.".formatted(tool.name(), what));
  }

  private static Object read(Parameter parameter, Object sent) {
    return parameter
        .type()
        .read(sent)
        .orElseThrow(
            () ->
                badArgument(
                    "%s must be %s, not \"%s\"."
                        .formatted(parameter.name(), parameter.type().expected, shortened(sent))));
  }

  private static String shortened(Object sent) {
    String text = sent.toString();
    return text.codePointCount(0, text.length()) <= MAX_ECHO
        ? text
        : text.substring(0, text.offsetByCodePoints(0, MAX_ECHO)) + "...";
  }
}
