package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One page of matches from several accounts, in one order. See {@link SearchResult}.
 *
 * @param complete false also when an account could not be searched
 * @param failedAccounts those that could not be searched, and so might hold matches
 */
public record AccountsResult(
    List<Found> messages,
    boolean complete,
    @Nullable Integer total,
    @Nullable String nextCursor,
    @Sparse int notSearched,
    @Sparse List<Skipped> skipped,
    @Sparse List<Trouble> failedAccounts)
    implements Untrusted {
  /** A row, and whose it is. */
  public record Found(String account, @JsonUnwrapped Row row) {}

  /** What one account could not read. */
  public record Skipped(
      String account, @Sparse List<MessageRef> messages, @Sparse List<String> folders) {}

  /** Why an account gave nothing. */
  public record Trouble(String account, ErrorCode error, String message) {}
}
