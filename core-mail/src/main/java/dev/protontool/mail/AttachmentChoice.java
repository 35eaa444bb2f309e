package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import org.jspecify.annotations.Nullable;

/**
 * Which files of a message are meant. With neither {@code filename} nor {@code part}, its
 * documents.
 *
 * @param filename a file name, in any letter case or Unicode normalisation
 * @param includeInline also choose among decoration images, signatures and keys
 */
public record AttachmentChoice(
    @Nullable String filename, @Nullable String part, boolean includeInline) {
  public static final AttachmentChoice DOCUMENTS = new AttachmentChoice(null, null, false);

  public AttachmentChoice {
    Require.term("filename", filename);
    Require.term("part", part);
  }

  public static AttachmentChoice named(String filename) {
    return new AttachmentChoice(filename, null, false);
  }
}
