package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The launcher in a checkout of its own, with stand-ins for Maven and Java that say how they ran.
 */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
  @TempDir Path folder;
  private Path checkout;
  private Path source;

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = Files.createDirectories(folder.toRealPath().resolve("my checkout"));
    source = Files.createDirectories(checkout.resolve("cli/src/main")).resolve("A.java");
    Files.createFile(source);
    Files.createFile(checkout.resolve("pom.xml"));
    Files.createFile(checkout.resolve("cli/pom.xml"));
    Files.copy(
        BuiltJar.CHECKOUT.resolve("proton-tool"),
        checkout.resolve("proton-tool"),
        StandardCopyOption.COPY_ATTRIBUTES);
    String lookup = "packages/src/launch/find-java.sh";
    Files.createDirectories(checkout.resolve(lookup).getParent());
    Files.copy(BuiltJar.CHECKOUT.resolve(lookup), checkout.resolve(lookup));

    Files.createDirectories(folder.resolve("bin"));
    Files.createSymbolicLink(folder.resolve("bin/link"), Path.of("../my checkout/proton-tool"));
    program(
        "mvn",
        "echo maven ran; mkdir -p cli/target mcp-mail/target mcp-pass/target; touch mcp-pass/target/mcp-pass.jar cli/target/proton-tool.jar mcp-mail/target/mcp-mail.jar");
    java("17.0.15");
  }

  @Test
  void buildsOnceThenRunsThroughALinkFromAnyFolderInUtf8() throws Exception {
    Finished first = launch();
    assertThat(first.err()).contains("maven ran");
    assertThat(first.out().lines())
        .startsWith("UTF-8")
        .endsWith(checkout.resolve("cli/target/proton-tool.jar").toString(), "two words", "*");

    assertThat(launch()).isEqualTo(new Finished(0, first.out(), ""));
  }

  @Test
  void buildsAgainWhenASourceIsNewer() throws Exception {
    launch();
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    assertThat(launch().err()).contains("maven ran");
  }

  @Test
  void doesNotTrustTheJarsOfABuildThatWasKilled() throws Exception {
    launch();
    Process gone = new ProcessBuilder("true").start();
    gone.waitFor();
    Files.createSymbolicLink(
        checkout.resolve("target/build.lock"), Path.of(Long.toString(gone.pid())));

    assertThat(launch().err()).contains("maven ran");
  }

  @Test
  void aFailedBuildRunsNothing() throws Exception {
    program("mvn", "exit 1");
    Finished launcher = launch();

    assertThat(launcher.status()).isEqualTo(1);
    assertThat(launcher.out()).isEmpty();
    assertThat(launcher.err()).contains("The build failed");
  }

  @Test
  void saysWhenJavaIsTooOldOrMissing() throws Exception {
    java("1.8.0_402");
    assertThat(launch().err()).contains("Java 17 or newer is needed", "older");
    Files.delete(folder.resolve("bin/java"));
    assertThat(launch().err()).contains("Java 17 or newer is needed", "not found");
  }

  private Finished launch() throws Exception {
    ProcessBuilder launcher =
        new ProcessBuilder(folder.resolve("bin/link").toString(), "two words", "*");
    launcher.environment().clear();
    launcher
        .environment()
        .putAll(Map.of("JAVA_HOME", folder.toString(), "PATH", folder + "/bin:/usr/bin:/bin"));
    return Finished.run(launcher.directory(folder.toFile()));
  }

  private void java(String version) throws IOException {
    program(
        "java",
        "if [ \"$1\" = -version ]; then echo 'openjdk version \""
            + version
            + "\"' >&2; else locale charmap; printf '%s\\n' \"$@\"; fi");
  }

  private void program(String name, String script) throws IOException {
    Path file =
        Files.writeString(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + script + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }
}
