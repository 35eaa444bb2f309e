package dev.protontool.mail.internal.mime;

import java.io.ByteArrayInputStream;
import java.util.List;

/** The fields of a header block, in order. */
public record Headers(List<Field> fields) {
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
    return new MimeReader(new ByteArrayInputStream(headerBlock)).headers();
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
}
