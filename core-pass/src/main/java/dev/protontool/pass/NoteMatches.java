package dev.protontool.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The notes that matched, without their bodies.
 *
 * @param complete false while notes are left, or when pass-cli may have dropped some
 * @param nextCursor continues the search; null when no note is left
 */
public record NoteMatches(
    List<Match> matches, boolean complete, @Nullable String nextCursor, @Nullable String warning) {
  /** One note. */
  public record Match(String id, String title, String state) {}
}
