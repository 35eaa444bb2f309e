package dev.protontool.pass;

import dev.protontool.pass.internal.handoff.files.Claim;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;

/**
 * The receipt for a value that waits in a private file. It holds no secret.
 *
 * @param consumerModuleUrl an ES module that exports {@code withFieldHandoff}
 */
public record Handoff(
    String handoffId, Path filePath, Instant expiresAt, URI consumerModuleUrl, String field) {

  /** Uses a value, and keeps it to itself. */
  @FunctionalInterface
  public interface Callback {
    void accept(String value) throws Exception;
  }

  /**
   * Gives the value to the callback, once among all threads and processes, after deleting its file.
   * Whatever the callback throws could quote the value, so a fixed error is thrown instead.
   */
  public static void withFieldHandoff(Handoff receipt, Callback callback) {
    Secret value =
        Claim.take(receipt.filePath(), receipt.handoffId(), receipt.expiresAt(), Clock.systemUTC());
    try {
      callback.accept(value.reveal());
    } catch (Throwable withheld) {
      if (withheld instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw new ToolException(
          ErrorCode.FAILED,
          "The handoff's callback failed. Its error is withheld, as it may quote the value.");
    }
  }
}
