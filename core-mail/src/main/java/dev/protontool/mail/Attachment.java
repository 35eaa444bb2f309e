package dev.protontool.mail;

import dev.protontool.safety.shared.json.Sparse;

/**
 * A file in a message.
 *
 * @param part names it when file names repeat
 * @param size in bytes, estimated from the encoded size so that listing loads nothing
 * @param inline a decoration image, signature or key, listed only on request
 */
public record Attachment(
    String part, String filename, String type, long size, @Sparse boolean inline) {}
