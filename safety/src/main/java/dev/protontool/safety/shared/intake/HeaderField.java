package dev.protontool.safety.shared.intake;

/** A header shown as it is. Its name decides whether its value counts as content. */
public interface HeaderField {
  String name();

  String value();
}
