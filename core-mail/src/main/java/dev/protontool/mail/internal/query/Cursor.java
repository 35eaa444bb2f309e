package dev.protontool.mail.internal.query;

import dev.protontool.mail.Search;
import dev.protontool.mail.internal.model.Bookmarks;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.Comparator;
import java.util.List;

/**
 * A place in the order of a search, which keeps its meaning as mail comes and goes.
 *
 * @param found how many matches came up to here
 * @param notSearched how many messages up to here had documents that were not looked into
 */
record Cursor(
    long size,
    long arrival,
    int rank,
    long uid,
    long uidValidity,
    int found,
    int notSearched,
    String folder) {
  private static final Comparator<Cursor> NEWEST_FIRST =
      Comparator.comparing(Cursor::arrival, Comparator.reverseOrder())
          .thenComparing(Cursor::rank)
          .thenComparing(Cursor::folder)
          .thenComparing(Cursor::uid, Comparator.reverseOrder());

  private static final Comparator<Cursor> LARGEST_FIRST =
      Comparator.comparingLong(Cursor::size).reversed().thenComparing(NEWEST_FIRST);

  /** Takes them newest first. */
  static List<Copy> sorted(List<Copy> copies, Search.Sort sort) {
    return sort == Search.Sort.NEWEST
        ? copies
        : copies.stream()
            .sorted(Comparator.comparing(copy -> at(copy, 0, 0), order(sort)))
            .toList();
  }

  static Cursor at(Copy copy, int found, int notSearched) {
    return new Cursor(
        copy.size(),
        copy.arrival(),
        copy.mailbox().rank(),
        copy.uid(),
        copy.uidValidity(),
        found,
        notSearched,
        copy.mailbox().name());
  }

  /** Reads a cursor that was written for the same {@code search}. */
  static Cursor read(String text, String search) {
    List<String> fields =
        Bookmarks.read(search, text, 8)
            .orElseThrow(
                () ->
                    new ToolException(
                        ErrorCode.BAD_ARGUMENT,
                        "cursor is not from this search. Pass next_cursor unchanged, with the same folder and criteria as before, or leave it out to start again."));
    return new Cursor(
        Long.parseLong(fields.get(0)),
        Long.parseLong(fields.get(1)),
        Integer.parseInt(fields.get(2)),
        Long.parseLong(fields.get(3)),
        Long.parseLong(fields.get(4)),
        Integer.parseInt(fields.get(5)),
        Integer.parseInt(fields.get(6)),
        fields.get(7));
  }

  String write(String search) {
    return Bookmarks.write(
        search, List.of(size, arrival, rank, uid, uidValidity, found, notSearched, folder));
  }

  boolean isBefore(Copy copy, Search.Sort sort) {
    return order(sort).compare(this, at(copy, 0, 0)) < 0;
  }

  private static Comparator<Cursor> order(Search.Sort sort) {
    return switch (sort) {
      case NEWEST -> NEWEST_FIRST;
      case OLDEST -> NEWEST_FIRST.reversed();
      case LARGEST -> LARGEST_FIRST;
    };
  }
}
