package dev.protontool.pass;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of items, by title.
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
   */
  public record Item(String id, String shareId, String title, String state, String itemType) {
    public ItemRef ref() {
      return new ItemRef(shareId, id);
    }
  }
}
