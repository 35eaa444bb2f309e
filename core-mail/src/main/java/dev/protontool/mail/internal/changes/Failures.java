package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The details of a call in which nothing was seen to change.
 *
 * @param undoId reverses what may have changed all the same
 */
public record Failures(List<Failure> failed, @NotContent @Nullable String undoId)
    implements Untrusted {
  private static final int MOST_LISTED = 20;

  /** The UID is 0 for what is not about a message. */
  public static Failure of(long uid, ToolException why) {
    return new Failure(uid, null, why.code(), why.getMessage());
  }

  /** An unknown outcome matters more than any other reason. */
  public static ToolException nothingDone(List<Failure> failed, @Nullable String undoId) {
    Failure worst =
        failed.stream()
            .min(Comparator.comparing(failure -> failure.error() != ErrorCode.OUTCOME_UNKNOWN))
            .orElseThrow();
    List<Failure> ofMessages =
        failed.stream().filter(failure -> failure.uid() > 0).limit(MOST_LISTED).toList();
    ToolException error = new ToolException(worst.error(), worst.message());
    return ofMessages.isEmpty() && undoId == null
        ? error
        : error.withDetails(new Failures(ofMessages, undoId));
  }
}
