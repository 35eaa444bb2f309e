package dev.protontool.mail.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BookmarksTest {
  @Property(seed = "1", tries = 200)
  void aBookmarkGivesBackItsFieldsOnlyWholeAndForItsPurpose(
      @ForAll long number, @ForAll String last, @ForAll @IntRange(min = 1, max = 9) int cut) {
    String bookmark = Bookmarks.write("one", List.of(number, last));

    assertThat(bookmark).matches("[\\w-]+");
    assertThat(Bookmarks.read("one", bookmark, 2)).contains(List.of("" + number, last));
    assertThat(Bookmarks.read("other", bookmark, 2)).isEmpty();
    assertThat(Bookmarks.read("one", bookmark.substring(cut), 2)).isEmpty();
    assertThat(Bookmarks.read("one", last, 2)).isEmpty();
  }
}
