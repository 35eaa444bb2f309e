package dev.protontool.mail.internal.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * Text as a person would see it, with LF line ends.
 *
 * @param hiddenTextRemoved something that a person would not see was left out
 * @param notes how it was come by, and what was not read; never a stranger's words
 * @param links those of a mail's page whose words could name a host
 */
public record PlainText(
    String text, boolean hiddenTextRemoved, List<String> notes, List<Link> links) {
  public PlainText(String text, boolean hiddenTextRemoved, List<String> notes) {
    this(text, hiddenTextRemoved, notes, List.of());
  }

  public PlainText(String text, boolean hiddenTextRemoved) {
    this(text, hiddenTextRemoved, List.of());
  }

  public PlainText noting(String note) {
    return new PlainText(
        text, hiddenTextRemoved, Stream.concat(notes.stream(), Stream.of(note)).toList(), links);
  }
}
