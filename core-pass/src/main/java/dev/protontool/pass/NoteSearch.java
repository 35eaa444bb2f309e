package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import org.jspecify.annotations.Nullable;

/** A search of the titles and bodies of one share's notes. Start from {@link #of}. */
public final class NoteSearch {
  public static final int DEFAULT_PAGE_SIZE = 25;

  private final String shareId;
  private final String query;
  private final String reason;
  private final String state;
  private final @Nullable String cursor;
  private final int pageSize;
  private final boolean matchCase;

  private NoteSearch(
      String shareId,
      String query,
      String reason,
      String state,
      @Nullable String cursor,
      int pageSize,
      boolean matchCase) {
    Arguments.id("share_id", shareId);
    Arguments.range("The length of query", query.codePointCount(0, query.length()), 1, 1000);
    this.shareId = shareId;
    this.query = query;
    this.reason = Arguments.reason(reason);
    this.state = Arguments.state(state);
    this.cursor = cursor;
    Arguments.range("page_size", pageSize, 1, 200);
    this.pageSize = pageSize;
    this.matchCase = matchCase;
  }

  public static NoteSearch of(String shareId, String query, String reason) {
    return new NoteSearch(shareId, query, reason, "active", null, DEFAULT_PAGE_SIZE, false);
  }

  public String shareId() {
    return shareId;
  }

  /** Part of a title or body, in any letter case or accents unless {@link #matchCase}. */
  public String query() {
    return query;
  }

  public String reason() {
    return reason;
  }

  /** One of active, trashed and all. */
  public String state() {
    return state;
  }

  public @Nullable String cursor() {
    return cursor;
  }

  /** The most notes that an agent session opens in one call. */
  public int pageSize() {
    return pageSize;
  }

  public boolean matchCase() {
    return matchCase;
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
