package dev.protontool.safety.shared.files;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;

/**
 * One lock for a mail account among all of this user's processes. It lies in the system's temporary
 * folder, which is the same whatever private folder or environment a client gives its server.
 */
public final class AccountLock {
  private final String name;
  private final PrivateFolder fallback;
  private final Duration patience;

  public AccountLock(String account, PrivateFolder fallback, Duration patience) {
    this.name = "changes-" + Fingerprints.of(account, 9) + ".lock";
    this.fallback = fallback;
    this.patience = patience;
  }

  /** A thread that holds it may take it again. */
  public <T> T holding(Supplier<T> work) {
    Path file = folder().resolve(name);
    try {
      return SharedLock.holding(file, patience, work::get);
    } catch (SharedLock.HeldByAnotherProcess e) {
      throw new ToolException(
          ErrorCode.TIMEOUT,
          "Nothing more was done: another proton-tool has been changing this account for over %s seconds. Try again; if it is suspended, the owner can resume or end it."
              .formatted(patience.toSeconds()),
          e);
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Nothing more was done, because %s cannot be locked (%s). Check its folder's permissions."
              .formatted(file, e.getClass().getSimpleName()),
          e);
    }
  }

  /** Another user can take the name first, and must not be able to hold up or redirect the lock. */
  private Path folder() {
    String user = System.getProperty("user.name");
    try {
      Path common =
          Path.of(System.getProperty("java.io.tmpdir"), "proton-tool-" + Fingerprints.of(user, 6));
      OwnerOnly.createFolder(common);
      OwnerOnly.createFolder(fallback.path());
      boolean ours =
          Files.isDirectory(common, LinkOption.NOFOLLOW_LINKS)
              && Files.getOwner(common).equals(Files.getOwner(fallback.path()));
      return ours ? common : fallback.path();
    } catch (IOException e) {
      return fallback.path();
    }
  }
}
