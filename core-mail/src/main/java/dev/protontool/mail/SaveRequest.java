package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import org.jspecify.annotations.Nullable;

/**
 * Files of a message to put on disk: every one that {@code choice} fits.
 *
 * @param destDir a folder inside PROTON_ATTACH_DIR, which is created if need be
 * @param persist keep them past PROTON_ATTACH_TTL_SECONDS and {@link Mail#purgeAttachments}
 */
public record SaveRequest(
    MessageRef message, AttachmentChoice choice, @Nullable String destDir, boolean persist) {
  public SaveRequest {
    Require.term("dest_dir", destDir);
  }
}
