package dev.protontool.pass;

import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a check of passwords found, by title and ID alone. While there is a cursor it has only the
 * counts so far.
 *
 * @param reused the logins that share a password, the largest group first
 * @param complete false while logins are left, or when some could not be read
 * @param nextCursor continues the check; null when no login is left
 */
public record PasswordHealth(
    Counts counts,
    @Sparse List<Login> reused,
    @Sparse List<Login> weak,
    @Sparse List<Login> plainHttp,
    @Sparse List<Login> withoutTotp,
    boolean complete,
    @Nullable String nextCursor,
    @Nullable String warning) {
  /**
   * Numbers of logins.
   *
   * @param excluded those that the owner has taken out of Pass's own monitoring
   */
  public record Counts(
      int checked,
      int reused,
      int weak,
      int plainHttp,
      int withoutTotp,
      @Sparse int withoutPassword,
      @Sparse int excluded) {}

  /**
   * One login.
   *
   * @param group in {@code reused}, the same number for those with the same password; else 0
   */
  public record Login(@Sparse int group, String title, String id, String shareId) {
    public ItemRef ref() {
      return new ItemRef(shareId, id);
    }
  }
}
