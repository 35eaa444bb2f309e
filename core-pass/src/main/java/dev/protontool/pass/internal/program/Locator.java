package dev.protontool.pass.internal.program;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the executable anew each time, so that a running server sees a later install. */
public final class Locator {
  private final Platform platform;
  private final @Nullable Path configured;

  public Locator(Platform platform, Settings settings) {
    this.platform = platform;
    configured =
        platform.path(settings, Setting.PASS_CLI_PATH).map(Path::toAbsolutePath).orElse(null);
  }

  /** PASS_CLI_PATH alone if it is set; else the install folder, then PATH. */
  public Optional<Path> find(Optional<Path> installFolder) {
    if (configured == null) {
      return Stream.concat(installFolder.stream(), platform.searchPath().stream())
          .map(folder -> folder.resolve(platform.executableName()))
          .filter(Locator::isProgram)
          .findFirst();
    }
    if (!isProgram(configured)) {
      throw new ToolException(
          ErrorCode.CLI_MISSING,
          "PASS_CLI_PATH names %s, which is not an executable file. Correct or unset it."
              .formatted(configured));
    }
    return Optional.of(configured);
  }

  Path require() {
    return find(platform.installFolder())
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.CLI_MISSING,
                    "pass-cli is not installed. Run proton-tool pass setup, or set PASS_CLI_PATH."));
  }

  private static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
