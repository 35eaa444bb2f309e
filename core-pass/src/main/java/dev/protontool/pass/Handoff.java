package dev.protontool.pass;

import dev.protontool.pass.internal.arguments.Arguments;
import dev.protontool.pass.internal.handoff.files.Claim;
import dev.protontool.pass.internal.handoff.files.FileName;
import dev.protontool.pass.internal.handoff.files.Parcel;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;

/**
 * The receipt for values that wait in a private file. It holds no secret.
 *
 * @param consumerModuleUrl an ES module that exports {@code withFieldHandoff}
 * @param field the field's name, or the names of several with commas between them
 */
public record Handoff(
    String handoffId, Path filePath, Instant expiresAt, URI consumerModuleUrl, String field) {
  /** Uses a value, and keeps it to itself. */
  @FunctionalInterface
  public interface Callback {
    void accept(String value) throws Exception;
  }

  /** Uses the values, each under its field's name, and keeps them to itself. */
  @FunctionalInterface
  public interface FieldsCallback {
    void accept(Map<String, String> values) throws Exception;
  }

  /**
   * Gives the value to the callback, once among all threads and processes, after deleting its file.
   * Whatever the callback throws could quote the value, so a fixed error is thrown instead. A TOTP
   * code is the one of this moment, with three seconds or more to live.
   */
  public static void withFieldHandoff(Handoff receipt, Callback callback) {
    if (receipt.form() == FileName.Form.FIELDS) {
      throw Arguments.bad("This handoff was made for a list of fields. Use withFieldsHandoff.");
    }
    withFieldsHandoff(receipt, values -> callback.accept(values.values().iterator().next()));
  }

  /** As {@link #withFieldHandoff}, for all the fields of a handoff together. */
  public static void withFieldsHandoff(Handoff receipt, FieldsCallback callback) {
    Map<String, String> values = receipt.redeem(Clock.systemUTC());
    try {
      callback.accept(values);
    } catch (Throwable withheld) {
      if (withheld instanceof InterruptedException) {
        Thread.currentThread().interrupt();
      }
      throw new ToolException(
          ErrorCode.FAILED,
          "The handoff's callback failed. Its error is withheld, as it may quote the value.");
    }
  }

  Map<String, String> redeem(Clock clock) {
    Secret content = Claim.take(filePath, handoffId, expiresAt, clock);
    try {
      return form() == FileName.Form.VALUE
          ? Map.of(field, content.reveal())
          : Parcel.open(content, clock);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new ToolException(ErrorCode.FAILED, "The wait for a fresh code was cancelled.", e);
    }
  }

  private FileName.Form form() {
    return Claim.nameOf(filePath, handoffId).form();
  }
}
