package dev.protontool.pass;

import java.util.Locale;

/** What a field holds. */
public enum FieldKind {
  TEXT,
  PASSWORD,
  /** A custom hidden field, or a card's PIN or verification number. */
  HIDDEN,
  CARD_NUMBER,
  PRIVATE_KEY,
  /** Reads as the current code. */
  TOTP,
  /** Reads as Unix seconds. */
  TIMESTAMP;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
