package dev.protontool.pass;

import java.util.List;

/** The fields of an item that can be read, without their values. */
public record FieldList(List<Field> fields) {
  /** One field. In a section, its name is {@code Section.field}. */
  public record Field(String name, FieldKind kind) {}
}
