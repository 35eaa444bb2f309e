package dev.protontool.safety.internal.intake;

import org.jspecify.annotations.Nullable;

/** Where a message lies. */
public interface MessageName {
  String folder();

  long uid();

  @Nullable Long uidvalidity();
}
