package dev.protontool.safety.shared.intake;

import org.jspecify.annotations.Nullable;

/** Where a message lies. */
public interface MessageName {
  String folder();

  long uid();

  @Nullable Long uidvalidity();
}
