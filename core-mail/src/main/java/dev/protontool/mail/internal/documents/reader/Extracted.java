package dev.protontool.mail.internal.documents.reader;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.PlainText;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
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

  public static Extracted of(PlainText plain) {
    return new Extracted(
        plain.text(),
        plain.hiddenTextRemoved(),
        null,
        null,
        List.of(),
        plain.notes().isEmpty() ? null : String.join(" ", plain.notes()));
  }

  /**
   * A document's text, with a note on what it leaves out.
   *
   * @param unread how many there are of each kind of thing in the document that is not text
   */
  public static Extracted ofDocument(PlainText written, Map<String, Integer> unread) {
    PlainText visible = Visible.of(written.text().strip());
    PlainText text =
        new PlainText(visible.text(), visible.hiddenTextRemoved() || written.hiddenTextRemoved());
    String things =
        new TreeMap<>(unread)
            .entrySet().stream()
                .filter(kind -> kind.getValue() > 0)
                .map(
                    kind ->
                        kind.getValue() + " " + kind.getKey() + (kind.getValue() == 1 ? "" : "s"))
                .collect(Collectors.joining(", "));
    if (text.text().isEmpty()) {
      text = text.noting("This document shows no text.");
    }
    return of(things.isEmpty() ? text : text.noting("Not read: " + things + "."));
  }
}
