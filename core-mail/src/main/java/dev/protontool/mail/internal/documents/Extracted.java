package dev.protontool.mail.internal.documents;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.model.PlainText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a file says. The same file and first page always give the same text.
 *
 * @param text null for a picture
 * @param pages how many pages the file has, for kinds that have pages
 * @param nextPage the first page that was not read
 * @param note never holds a stranger's words
 */
public record Extracted(
    @Nullable String text,
    boolean hiddenTextRemoved,
    @Nullable Integer pages,
    @Nullable Integer nextPage,
    List<Image> images,
    @Nullable String note) {

  static Extracted of(PlainText plain) {
    return new Extracted(plain.text(), plain.hiddenTextRemoved(), null, null, List.of(), null);
  }
}
