package dev.protontool.safety.shared.intake;

/** A result about one message. Anyone can have a draft addressed, so it vouches for nobody. */
public interface MaybeDraft {
  boolean draft();
}
