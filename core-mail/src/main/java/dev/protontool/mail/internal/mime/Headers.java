package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The fields of a header block, in order. */
public record Headers(List<Field> fields) {
  private static final Pattern NAME = Pattern.compile("([!-9;-~]++)[ \t]*+:");

  /**
   * One header.
   *
   * @param wireValue unfolded and trimmed, one byte per char
   */
  public record Field(String name, String wireValue) {
    public boolean is(String other) {
      return name.equalsIgnoreCase(other);
    }
  }

  /** Stops at the first empty line, and passes over lines that are not fields. */
  public static Headers parse(byte[] headerBlock) {
    String block = new String(headerBlock, ISO_8859_1);
    List<Field> fields = new ArrayList<>();
    Matcher name = NAME.matcher(block);
    int start = 0;
    while (start < block.length()
        && !block.startsWith("\n", start)
        && !block.startsWith("\r\n", start)) {
      int end = endOfField(block, start);
      if (name.region(start, end).lookingAt()) {
        String value = block.substring(name.end(), end).replace("\r\n", "").replace("\n", "");
        fields.add(new Field(name.group(1), value.strip()));
      }
      start = end;
    }
    return new Headers(List.copyOf(fields));
  }

  public List<String> wireValues(String name) {
    return fields.stream().filter(field -> field.is(name)).map(Field::wireValue).toList();
  }

  /** The first value; empty when there is none. */
  public String wireValue(String name) {
    for (Field field : fields) {
      if (field.is(name)) {
        return field.wireValue();
      }
    }
    return "";
  }

  /** Only LF ends a line: a bare CR in a sender's value must not start a field. */
  private static int endOfField(String block, int start) {
    int end = start;
    do {
      end = block.indexOf('\n', end) + 1;
    } while (end > 0 && (block.startsWith(" ", end) || block.startsWith("\t", end)));
    return end == 0 ? block.length() : end;
  }
}
