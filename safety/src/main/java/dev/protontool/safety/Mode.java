package dev.protontool.safety;

import java.util.Locale;

/** How much the owner lets an assistant do with mail. Each mode includes the ones before it. */
public enum Mode {
  READONLY,
  ORGANISE,
  FULL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
