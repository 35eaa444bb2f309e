package dev.protontool.safety.shared.gate;

import java.util.Set;

/** For tests of code that runs behind the gate. */
public final class Permits {
  private Permits() {}

  public static Permit of(String digest) {
    return new Permit("test", Set.of(digest), false, false);
  }
}
