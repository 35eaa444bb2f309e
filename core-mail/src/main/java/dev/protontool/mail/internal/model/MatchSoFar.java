package dev.protontool.mail.internal.model;

import org.jspecify.annotations.Nullable;

/** An answer that may have to wait for something to be fetched. */
public enum MatchSoFar {
  NO,
  UNKNOWN,
  YES;

  public static MatchSoFar of(@Nullable Boolean known) {
    return known == null ? UNKNOWN : known ? YES : NO;
  }

  public MatchSoFar not() {
    return this == UNKNOWN ? UNKNOWN : of(this == NO);
  }
}
