package dev.protontool.safety.shared.intake;

import org.jspecify.annotations.Nullable;

/**
 * What is known of an address.
 *
 * @param source the message in which it was last seen so, if that is known
 */
public record Sighting(Standing standing, @Nullable Source source) {
  /** How an address has been seen. */
  public enum Standing {
    CORRESPONDENT,
    CONTENT_ONLY,
    UNSEEN,
    /** The record is full or unreadable, so the address may have been in content. */
    UNKNOWN
  }

  /** A message in one of the profiles. */
  public record Source(String profile, String folder, long uid, long uidvalidity) {}
}
