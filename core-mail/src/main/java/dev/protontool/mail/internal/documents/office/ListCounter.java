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
   */
  public record Level(int start, String style, String pattern) {
    public static final Level BULLET = new Level(1, "", "");
  }

  private final Map<Integer, Integer> counts = new HashMap<>();

  public void restart(int level, int at) {
    counts.put(level, at - 1);
  }

  /** The mark of the next item at a level, counted from 0. */
  public String next(int level, IntFunction<Level> levels) {
    Level own = levels.apply(level);
    counts.merge(level, own.start, (earlier, unused) -> earlier + 1);
    counts.keySet().removeIf(deeper -> deeper > level);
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
                  return Numerals.of(counts.getOrDefault(named, its.start), its.style);
                });
    return mark.isEmpty() ? "" : mark + " ";
  }
}
