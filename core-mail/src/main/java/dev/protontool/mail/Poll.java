package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Require;
import org.jspecify.annotations.Nullable;

/** Asks what is new in a folder since the last poll. */
public final class Poll {
  public static final int DEFAULT_LIMIT = 20;
  public static final int MAX_LIMIT = 100;

  /** Clients give up on a call after a minute. */
  public static final int MAX_WAIT_SECONDS = 50;

  private final String folder;
  private final int limit;
  private final boolean advance;
  private final @Nullable String commit;
  private final @Nullable String watcher;

  private Poll(
      String folder,
      int limit,
      boolean advance,
      @Nullable String commit,
      @Nullable String watcher) {
    Require.folderName("folder", folder);
    Require.between("limit", limit, 1, MAX_LIMIT);
    Require.that(
        watcher == null || watcher.matches("\\P{Cc}{1,64}"),
        "watcher must be a name of 1 to 64 characters, on one line.");
    this.folder = folder;
    this.limit = limit;
    this.advance = advance;
    this.commit = commit;
    this.watcher = watcher;
  }

  public static Poll of(String folder) {
    return new Poll(folder, DEFAULT_LIMIT, true, null, null);
  }

  public Poll withLimit(int limit) {
    return new Poll(folder, limit, advance, commit, watcher);
  }

  public Poll withAdvance(boolean advance) {
    return new Poll(folder, limit, advance, commit, watcher);
  }

  public Poll withCommit(@Nullable String commit) {
    return new Poll(folder, limit, advance, commit, watcher);
  }

  public Poll withWatcher(@Nullable String watcher) {
    return new Poll(folder, limit, advance, commit, watcher);
  }

  public String folder() {
    return folder;
  }

  public int limit() {
    return limit;
  }

  /** False keeps the cursor, so that the same batch comes back until it is committed. */
  public boolean advance() {
    return advance;
  }

  /** The checkpoint of a batch that has been dealt with. */
  public @Nullable String commit() {
    return commit;
  }

  /** A name for a cursor of one's own. */
  public @Nullable String watcher() {
    return watcher;
  }
}
