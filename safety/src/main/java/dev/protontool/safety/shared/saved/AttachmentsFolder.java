package dev.protontool.safety.shared.saved;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Profile;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.StreamSupport;

/** The one folder that a stranger's files may be written to. */
public final class AttachmentsFolder {
  private final Settings settings;
  private final Path path;

  public AttachmentsFolder(Settings settings) {
    this.settings = settings;
    this.path = settings.path(Setting.PROTON_ATTACH_DIR, "attachments");
  }

  /** The path with links followed as far as it exists. */
  public static Path real(Path path) {
    return existing(path)
        .orElseGet(
            () -> {
              Path parent = path.getParent();
              if (parent == null) {
                return path;
              }
              // "missing/../link" does not exist, yet names a link once it is normalised.
              Path joined = real(parent).resolve(path.getFileName()).normalize();
              return existing(joined).orElse(joined);
            });
  }

  public Path path() {
    return path;
  }

  /** An attachments folder that takes in a profile's own folder opens none of it. */
  public boolean isPrivate(Path file) {
    Path shared = real(settings.sharedHome().path());
    Path profiles = real(Profile.allIn(settings.sharedHome()));
    Path saved = real(path);
    boolean savedHoldsState =
        real(settings.home().path()).startsWith(saved)
            || profiles.startsWith(saved)
            || profiles.equals(saved.getParent());
    return (file.startsWith(shared) || file.startsWith(real(settings.home().path())))
        && (savedHoldsState || !file.startsWith(saved));
  }

  /** The real path of this folder or of one inside it, which need not exist yet. */
  Path subfolder(String typed) {
    Path root = real(path);
    Path folder = real(resolved(typed));
    if (!folder.startsWith(root) || isHidden(root.relativize(folder))) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "dest_dir must be inside %s (PROTON_ATTACH_DIR), with links followed, and not hidden. Give a plain name, or leave it out."
              .formatted(path));
    }
    if (isPrivate(folder)) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "Attachments cannot be saved among proton-tool's own files. The owner can set PROTON_ATTACH_DIR to a folder of its own.");
    }
    return folder;
  }

  private Path resolved(String typed) {
    try {
      if (!typed.matches("(?s).*\\p{Cc}.*")) {
        return path.resolve(settings.expand(typed));
      }
    } catch (InvalidPathException e) {
      // Refused below.
    }
    throw new ToolException(
        ErrorCode.BAD_ARGUMENT,
        "dest_dir is not a valid path here. A name that is not ASCII needs LC_ALL=C.UTF-8.");
  }

  /** Other programs take their settings from hidden folders, such as .ssh and .git. */
  private static boolean isHidden(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(name -> name.toString().startsWith("."));
  }

  private static Optional<Path> existing(Path path) {
    try {
      return Optional.of(path.toRealPath());
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
