package dev.protontool.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of items, by title. In a search by URL, those saved for that very origin come first.
 *
 * @param nextOffset where the next page starts; null on the last
 * @param warning why the list may lack some, or null
 */
public record ItemList(
    List<Item> items, int total, @Nullable Integer nextOffset, @Nullable String warning) {
  /**
   * An item without its contents.
   *
   * @param state {@code active} or {@code trashed}
   * @param itemType such as {@code login} or {@code credit_card}
   * @param fields the names that may be read; known only in a search by URL, else null
   */
  public record Item(
      String id,
      String shareId,
      String title,
      String state,
      String itemType,
      @Nullable List<String> fields) {
    public ItemRef ref() {
      return new ItemRef(shareId, id);
    }
  }
}
