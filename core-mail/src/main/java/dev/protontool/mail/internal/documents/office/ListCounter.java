package dev.protontool.mail.internal.documents.office;

import dev.protontool.mail.internal.model.Numerals;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Counts the items of one list, at each of its levels. */
public final class ListCounter {
  public static final int LEVELS = 10;
  private static final Pattern PLACE = Pattern.compile("%([1-9])");

  /**
   * How one level writes its items.
   *
   * @param style as {@link Numerals} takes it; empty for a bullet
   * @param pattern such as {@code %1.%2)}, with the numbers of the first and second level
   * @param restartedBy an item at one of so many outer levels starts this one again
   * @param legal every number in the pattern is written in digits
   */
  public record Level(int start, String style, String pattern, int restartedBy, boolean legal) {
    public static final Level BULLET = new Level(1, "", "");

    /** The style of a level that is counted and shows no number. */
    static final String NONE = "none";

    public Level(int start, String style, String pattern) {
      this(start, style, pattern, LEVELS, false);
    }

    private String show(int number, boolean inDigits) {
      return style.isEmpty() || style.equals(NONE)
          ? ""
          : Numerals.of(number, inDigits && !style.equals("01") ? "1" : style);
    }
  }

  private final Map<Integer, Integer> counts = new HashMap<>();

  public void restart(int level, int at) {
    counts.put(level, at - 1);
  }

  /** The mark of the next item at a level, counted from 0. */
  public String next(int level, IntFunction<Level> levels) {
    Level own = levels.apply(level);
    counts.merge(level, own.start, (earlier, unused) -> earlier + 1);
    counts.keySet().removeIf(deeper -> deeper > level && level < levels.apply(deeper).restartedBy);
    // A level that is skipped counts as having had its first item.
    for (int outer = 0; outer < level; outer++) {
      if (!levels.apply(outer).style.isEmpty()) {
        counts.putIfAbsent(outer, levels.apply(outer).start);
      }
    }
    if (own.style.isEmpty()) {
      return "- ";
    }
    String mark =
        PLACE
            .matcher(own.pattern)
            .replaceAll(
                place -> {
                  int named = Integer.parseInt(place.group(1)) - 1;
                  Level its = levels.apply(named);
                  return its.show(counts.getOrDefault(named, its.start), own.legal);
                });
    return mark.isBlank() ? "" : mark + " ";
  }
}
