package dev.protontool.mail;

import dev.protontool.safety.ErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * One item that failed, in a call where others succeeded.
 *
 * @param filename the attachment, when the failure is not the whole message's
 */
public record Failure(long uid, @Nullable String filename, ErrorCode error, String message) {}
