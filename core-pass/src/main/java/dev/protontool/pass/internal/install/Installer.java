package dev.protontool.pass.internal.install;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.protontool.pass.Installation;
import dev.protontool.pass.internal.program.Locator;
import dev.protontool.pass.internal.program.Platform;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Progress;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds pass-cli or installs it. It does not log in, touch a token or change PATH. */
public final class Installer {
  private static final int MAX_MANIFEST_BYTES = 1 << 20;
  private static final int MAX_BUILD_BYTES = 200 << 20;

  private final Platform platform;
  private final Locator locator;
  private final Downloads downloads;
  private final Swap.Mover mover;

  public Installer(Platform platform, Settings settings) {
    this(
        platform,
        settings,
        Downloads.fromProton(),
        (from, to) -> Files.move(from, to, ATOMIC_MOVE));
  }

  Installer(Platform platform, Settings settings, Downloads downloads, Swap.Mover mover) {
    this.platform = platform;
    this.locator = new Locator(platform, settings);
    this.downloads = downloads;
    this.mover = mover;
  }

  public Installation run(boolean force, @Nullable Path installDir, Progress progress) {
    Optional<Path> chosen =
        Optional.ofNullable(installDir).map(Path::toAbsolutePath).or(platform::installFolder);
    Optional<Path> existing = force ? Optional.empty() : locator.find(chosen);
    if (existing.isPresent()) {
      return new Installation(existing.get(), false, null, nextSteps(existing.get()));
    }
    Path folder =
        chosen.orElseThrow(
            () ->
                untouched(
                    ErrorCode.BAD_ARGUMENT,
                    "LOCALAPPDATA is not set. Name a folder with --install-dir."));

    Offer offer =
        Offer.in(
            downloads.fetch(downloads.manifest().toString(), MAX_MANIFEST_BYTES, Progress.NONE),
            platform);
    byte[] build = downloads.fetch(offer.url(), MAX_BUILD_BYTES, progress);
    offer.verify(build);
    Map<String, byte[]> files =
        platform.isWindows()
            ? Archive.unpack(build, MAX_BUILD_BYTES)
            : Map.of(platform.executableName(), build);
    if (!files.containsKey(platform.executableName())) {
      throw untouched(ErrorCode.FAILED, "The zip holds no " + platform.executableName() + ".");
    }
    try {
      new Swap(folder, mover).install(files);
    } catch (IOException | InvalidPathException e) {
      throw untouched(
          ErrorCode.FAILED,
          "%s cannot be written (%s). Check its permissions and that pass-cli is not running, or use --install-dir."
              .formatted(folder, e.getClass().getSimpleName()));
    }
    Path executable = folder.resolve(platform.executableName());
    return new Installation(executable, true, offer.version(), nextSteps(executable));
  }

  static ToolException untouched(ErrorCode code, String problem) {
    return new ToolException(code, problem + " Nothing was installed or changed.");
  }

  private List<String> nextSteps(Path executable) {
    List<String> steps = new ArrayList<>();
    if (!isUsed(executable)) {
      steps.add("Set PASS_CLI_PATH to " + executable + ", or proton-tool will not use it.");
    }
    if (platform.system().equals("linux")) {
      steps.add(
          "To stay logged in after a reboot, set PROTON_PASS_LINUX_KEYRING=dbus in this terminal first.");
    }
    steps.add(
        platform.isWindows()
            ? "Log in, in PowerShell: " + Shell.POWERSHELL.run(executable.toString()) + " login"
            : "Log in: " + Shell.POSIX.run(executable.toString()) + " login");
    if (platform.system().equals("macos")) {
      steps.add("When the keychain asks about pass-cli, choose Always Allow.");
    }
    steps.add("Then, in the same terminal: proton-tool pass status");
    return steps;
  }

  private boolean isUsed(Path executable) {
    try {
      return locator.find(platform.installFolder()).equals(Optional.of(executable));
    } catch (ToolException invalidSetting) {
      return false;
    }
  }
}
