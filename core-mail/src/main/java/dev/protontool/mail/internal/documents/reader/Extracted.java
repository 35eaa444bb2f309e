package dev.protontool.mail.internal.documents.reader;

import dev.protontool.mail.Image;
import dev.protontool.mail.internal.mime.Visible;
import dev.protontool.mail.internal.model.PlainText;
import dev.protontool.mail.internal.model.Unread;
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

  public static Extracted of(PlainText plain) {
    return new Extracted(
        plain.text(),
        plain.hiddenTextRemoved(),
        null,
        null,
        List.of(),
        plain.notes().isEmpty() ? null : String.join(" ", plain.notes()));
  }

  /** A document's text, with a note on what it leaves out. */
  public static Extracted ofDocument(PlainText written, Unread unread) {
    PlainText visible = Visible.of(written.text().strip());
    PlainText text =
        new PlainText(
            visible.text(),
            visible.hiddenTextRemoved() || written.hiddenTextRemoved(),
            written.notes());
    return of(
        unread.notedOn(text.text().isEmpty() ? text.noting("This document shows no text.") : text));
  }
}
