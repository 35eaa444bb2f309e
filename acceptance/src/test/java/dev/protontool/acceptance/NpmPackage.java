package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;

/** An npm package that a test needs. */
final class NpmPackage {
  private NpmPackage() {}

  /** Installs it in a folder of this name under target, and gives that folder. */
  static Path install(String versioned, String name) throws Exception {
    Path folder = Files.createDirectories(Path.of("target", name).toAbsolutePath());
    Finished npm =
        Finished.run(
            new ProcessBuilder(
                OutsideProgram.require("npm"),
                "install",
                "--prefix=" + folder,
                "--no-package-lock",
                "--no-save",
                "--no-audit",
                "--no-fund",
                "--ignore-scripts",
                "--prefer-offline",
                versioned));
    assertThat(npm.status()).as(npm.err()).isZero();
    return folder;
  }
}
