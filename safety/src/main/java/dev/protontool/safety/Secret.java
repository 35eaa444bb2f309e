package dev.protontool.safety;

import java.util.Objects;

/**
 * A value that must not be printed by accident. It does not protect the heap. It is not a record,
 * which serializers would open.
 */
public final class Secret {
  private final String value;

  public Secret(String value) {
    this.value = Objects.requireNonNull(value, "value");
  }

  public String reveal() {
    return value;
  }

  @Override
  public String toString() {
    return "Secret[hidden]";
  }
}
