package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/**
 * A search of the titles and bodies of one share's notes. Start from {@link #of}.
 *
 * @param query part of a title or body, in any letter case or accents unless {@code matchCase}
 * @param state active, trashed or all
 * @param pageSize the most notes that an agent session opens in one call
 */
public record NoteSearch(
    String shareId,
    String query,
    String reason,
    String state,
    @Nullable String cursor,
    int pageSize,
    boolean matchCase) {
  public static final int DEFAULT_PAGE_SIZE = 25;

  public NoteSearch {
    Arguments.id("share_id", shareId);
    Arguments.range("The length of query", query.codePointCount(0, query.length()), 1, 1000);
    reason = Arguments.reason(reason);
    state = Arguments.state(state);
    Arguments.range("page_size", pageSize, 1, 200);
  }

  public static NoteSearch of(String shareId, String query, String reason) {
    return new NoteSearch(shareId, query, reason, "active", null, DEFAULT_PAGE_SIZE, false);
  }

  public NoteSearch matchingCase() {
    return new NoteSearch(shareId, query, reason, state, cursor, pageSize, true);
  }

  public NoteSearch inState(String name) {
    return new NoteSearch(shareId, query, reason, name, cursor, pageSize, matchCase);
  }

  public NoteSearch inPagesOf(int notes) {
    return new NoteSearch(shareId, query, reason, state, cursor, notes, matchCase);
  }

  public NoteSearch continuing(@Nullable String nextCursor) {
    return new NoteSearch(shareId, query, reason, state, nextCursor, pageSize, matchCase);
  }
}
