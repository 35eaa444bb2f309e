package dev.protontool.pass.internal.program;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entries that one run listed.
 *
 * @param doubtful pass-cli logged an error, as it does when it drops an entry
 */
public record Listing<T>(List<T> entries, boolean doubtful) {
  public static final String DOUBT =
      "Some entries may be missing: pass-cli could not decrypt them, or an allowed share is gone.";

  public @Nullable String warning() {
    return doubtful ? DOUBT : null;
  }

  public Listing<T> keeping(Predicate<T> wanted) {
    return new Listing<>(entries.stream().filter(wanted).toList(), doubtful);
  }
}
