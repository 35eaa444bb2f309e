package dev.protontool.sandbox.internal.mime;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The header block of a message or part, in octets. */
public final class Header {
  /** The name is in lower case, and empty for a line that is no field. */
  private record Field(String name, String lines) {}

  private final List<Field> fields = new ArrayList<>();

  Header(String block) {
    int start = 0;
    while (start < block.length() && !block.startsWith("\r\n", start)) {
      int end = start;
      do {
        int lineFeed = block.indexOf('\n', end);
        end = lineFeed < 0 ? block.length() : lineFeed + 1;
      } while (block.startsWith(" ", end) || block.startsWith("\t", end));
      String lines = block.substring(start, end);
      String name = lines.substring(0, Math.max(0, lines.indexOf(':')));
      fields.add(new Field(name.trim().toLowerCase(Locale.ROOT), lines));
      start = end;
    }
  }

  /** The unfolded value of the first field with this name, or "". */
  public String get(String name) {
    for (Field field : fields) {
      if (field.name().equalsIgnoreCase(name)) {
        String value = field.lines().substring(field.lines().indexOf(':') + 1);
        return value.lines().map(String::trim).collect(joining(" ")).trim();
      }
    }
    return "";
  }

  /** The untouched lines of the fields whose lower-case name passes the test. */
  public String linesOf(Predicate<String> name) {
    return fields.stream()
        .filter(field -> name.test(field.name()))
        .map(Field::lines)
        .collect(joining());
  }
}
