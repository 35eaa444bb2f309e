package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.SandboxBridge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@Tag("thorough")
class ArchiveIT {
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final String SUBJECT = "七月の請求書";

  @TempDir static Path folder;
  private static Unpacked archive;
  private static TestAccount account;

  @BeforeAll
  static void unpack() throws Exception {
    archive = Unpacked.from("cli/target/proton-tool.tar.gz", folder);
    account = new TestAccount(SandboxBridge.start(), folder.resolve("private"));
    account.deliver("Archive", SUBJECT, "Thank you.");
  }

  @AfterAll
  static void stop() {
    account.close();
  }

  @Test
  void theMailServerSearchesThroughALinkAndThenStartsFromItsClassCache() throws Exception {
    Path link = folder.resolve("mail");
    Files.createSymbolicLink(link, folder.toRealPath().relativize(archive.launcher("mcp-mail")));
    Map<String, String> environment = account.environmentWith("PATH", JAVA_HOME + "/bin");
    environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());

    search(link, environment);
    Path caches = folder.resolve("cache/proton-tool");
    while (names(caches).stream().anyMatch(name -> name.endsWith(".work"))) {
      Thread.sleep(100);
    }

    Path cache =
        caches.resolve(
            names(caches).stream().filter(name -> name.endsWith(".jsa")).findAny().orElseThrow());

    // With this option, Java stops if it cannot use the cache that it is given.
    Map<String, String> strict = new HashMap<>(environment);
    strict.put("JDK_JAVA_OPTIONS", "-Xshare:on -XX:+PrintCommandLineFlags");
    assertThat(search(link, strict)).contains("-XX:SharedArchiveFile=" + cache);

    byte[] whole = Files.readAllBytes(cache);
    Files.delete(cache);
    Files.write(cache, Arrays.copyOf(whole, whole.length / 4));
    // As if another start were making the next one, which would outlive this test.
    Files.createDirectory(Path.of(cache + ".work"));
    Finished afterDamage = Finished.run(BuiltJar.isolated(environment).command(link.toString()));
    assertThat(afterDamage.status()).as(afterDamage.err()).isZero();
  }

  @Test
  void theCommandSearchesInJapaneseWithNoLocaleAndNoPlaceForACache() throws Exception {
    Map<String, String> environment = account.environmentWith("JAVA_HOME", JAVA_HOME);
    environment.put("HOME", Files.createFile(folder.resolve("not a folder")).toString());
    // A shell reads the term, as this JVM may have no locale to pass it in.
    Finished search =
        Finished.run(
            BuiltJar.isolated(environment)
                .command("/bin/sh", "-s", archive.launcher("proton-tool").toString()),
            "exec \"$1\" mail search --folder Archive --subject " + SUBJECT + " --json");

    assertThat(search.err()).isEmpty();
    assertThat(search.jsonLines().get(0).at("/messages/0/subject").asText()).isEqualTo(SUBJECT);
  }

  @Test
  void thePassServerOfTheZipHandsOffAField(@TempDir Path other) throws Exception {
    Path launcher = Unpacked.from("cli/target/proton-tool.zip", other).launcher("mcp-pass");
    try (TestVault vault = TestVault.start(other.resolve("private"))) {
      Map<String, String> environment = vault.unattended();
      environment.put("JAVA_HOME", JAVA_HOME);
      try (McpSession server = new McpSession(List.of(launcher.toString()), environment)) {
        String file =
            server
                .call("create_field_handoff", TestVault.field("password"))
                .path("file_path")
                .asText();
        assertThat(Files.readString(Path.of(file))).contains(TestVault.MARKER);
      }
    }
  }

  @Test
  void saysWhenThereIsNoJava() throws Exception {
    Finished launcher = archive.run(account.environmentWith("PATH", folder.toString()), "demo");

    assertThat(launcher.status()).isEqualTo(1);
    assertThat(launcher.out()).isEmpty();
    assertThat(launcher.err()).contains("Java 17 or newer is needed", "JAVA_HOME");
  }

  @Test
  void everyProgramHasItsLibrariesAndAWindowsLauncher() throws IOException {
    Path lib = archive.root().resolve("lib");
    for (String program : List.of("proton-tool", "mcp-mail", "mcp-pass")) {
      try (JarFile jar = new JarFile(lib.resolve(program + ".jar").toFile())) {
        String classPath = jar.getManifest().getMainAttributes().getValue("Class-Path");
        assertThat(names(lib)).contains(classPath.split(" "));
      }
      assertThat(Files.readString(archive.launcher(program + ".cmd"))).startsWith("@echo off\r\n");
    }
  }

  @Test
  void theNoticesNameEveryOutsideLibrary() throws IOException {
    List<String> libraries =
        names(archive.root().resolve("lib")).stream()
            .filter(name -> name.matches(".*-[0-9].*\\.jar"))
            .map(name -> name.replaceFirst("-[0-9].*", ""))
            .filter(name -> !Files.isDirectory(BuiltJar.CHECKOUT.resolve(name)))
            .toList();

    assertThat(Files.readString(archive.root().resolve("THIRD-PARTY.txt")).split("[\\s,]+"))
        .as("the words of packages/src/THIRD-PARTY.txt")
        .containsAll(libraries);
    assertThat(archive.root().resolve("LICENSE")).content().contains("Apache License");
  }

  /** Gives what the server wrote to stderr. */
  private static String search(Path launcher, Map<String, String> environment) {
    try (McpSession server = new McpSession(List.of(launcher.toString()), environment)) {
      Map<String, String> search = Map.of("folder", "Archive", "subject", SUBJECT);
      assertThat(server.call("search_mail", search).at("/messages/0/subject").asText())
          .isEqualTo(SUBJECT);
      return String.join("\n", server.stderr());
    }
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
