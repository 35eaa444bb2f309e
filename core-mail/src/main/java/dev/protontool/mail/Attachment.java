package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import org.jspecify.annotations.Nullable;

/**
 * A file in a message.
 *
 * @param part names it when file names repeat; {@code 2/1} is the first file inside part 2
 * @param size in bytes, estimated from the encoded size so that listing need not load it
 * @param inline a decoration image, signature, key or opened wrapper, listed only on request
 * @param note why the files inside it are not listed
 */
public record Attachment(
    String part,
    String filename,
    String type,
    long size,
    @Sparse boolean inline,
    @NotContent @Nullable String note) {}
