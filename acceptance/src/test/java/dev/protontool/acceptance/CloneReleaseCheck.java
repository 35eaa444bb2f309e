package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.Mail;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a newcomer does with the last commit: runs the demo, and builds on the library. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class CloneReleaseCheck {
  private static final String VERSION = Mail.class.getPackage().getImplementationVersion();

  @TempDir static Path folder;
  private static Path clone;

  @BeforeAll
  static void cloneTheCheckout() throws Exception {
    clone = folder.resolve("a clone");
    String url = BuiltJar.CHECKOUT.toUri().toString();
    run(folder, OutsideProgram.require("git"), "clone", "-q", url, clone.toString());
  }

  /** JUnit would warn of each link that leads out of its folder. */
  @AfterAll
  static void removeLinks() throws IOException {
    try (Stream<Path> files = Files.walk(folder, 2)) {
      for (Path link : files.filter(Files::isSymbolicLink).toList()) {
        Files.delete(link);
      }
    }
  }

  @Test
  void theDemoBuildsItselfAndRuns() throws Exception {
    assertThat(run(clone, clone.resolve("proton-tool").toString(), "demo"))
        .contains("Total due", "会議");
    assertThat(run(clone, "git", "status", "--porcelain")).isEmpty();
  }

  @Test
  void aSeparateProjectSearchesWithTheInstalledLibraryOnEitherPath() throws Exception {
    String maven = OutsideProgram.require("mvn");
    String repository = "-Dmaven.repo.local=" + repositoryWithoutThisProject();
    run(
        clone,
        maven,
        "-B",
        "-q",
        repository,
        "-Dquick",
        "-DskipTests",
        "-pl",
        "core-mail",
        "-am",
        "install");
    run(
        folder,
        "cp",
        "-R",
        Path.of("src/test/resources/embedder").toAbsolutePath().toString(),
        ".");
    Path project = folder.resolve("embedder");
    run(
        project,
        maven,
        "-B",
        "-q",
        repository,
        "-Dtool.version=" + VERSION,
        "compile",
        "dependency:copy-dependencies");

    Path packaged = Unpacked.from("cli/target/proton-tool.zip", folder).root().resolve("lib");
    assertThat(project.resolve("target/dependency").toFile().list())
        .as("an embedder gets the versions that were tested")
        .isSubsetOf(packaged.toFile().list());

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    try (TestAccount account = TestAccount.start(folder.resolve("private"))) {
      account.deliver("INBOX", "Embedded", "Hello.");
      for (List<String> command :
          List.of(
              List.of(
                  java,
                  "-XX:-UsePerfData",
                  "-cp",
                  "target/classes:target/dependency/*",
                  "embedder.Main",
                  "Embedded"),
              List.of(
                  java,
                  "-XX:-UsePerfData",
                  "-p",
                  "target/classes:target/dependency",
                  "--add-modules=ALL-MODULE-PATH",
                  "-m",
                  "embedder/embedder.Main",
                  "Embedded"))) {
        Finished search =
            Finished.run(
                BuiltJar.isolated(account.environment())
                    .directory(project.toFile())
                    .command(command));
        assertThat(search.status()).as("%s%s", search.out(), search.err()).isZero();
        assertThat(search.jsonLines().get(0).at("/messages/0/subject").asText())
            .isEqualTo("Embedded");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "safety, safety/Intent",
    "core-mail, mail/Mail",
    "core-pass, pass/Pass",
    "sandbox, sandbox/SandboxBridge"
  })
  void aLibraryHasItsSourcesAndTheJavadocOfItsPublicPackages(String module, String type)
      throws IOException {
    assertThat(entries(module, "sources")).contains("dev/protontool/" + type + ".java");
    assertThat(entries(module, "javadoc"))
        .contains("dev/protontool/" + type + ".html")
        .noneMatch(name -> name.contains("/internal/"));
  }

  private static List<String> entries(String module, String kind) throws IOException {
    String jar = "%s/target/%s-%s-%s.jar".formatted(module, module, VERSION, kind);
    try (JarFile file = new JarFile(BuiltJar.CHECKOUT.resolve(jar).toFile())) {
      return file.stream().map(JarEntry::getName).toList();
    }
  }

  /** Shares the user's downloads through links, all but the folder that the install writes to. */
  private static Path repositoryWithoutThisProject() throws IOException {
    Path repository = Files.createDirectory(folder.resolve("repository"));
    try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
      for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
        Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
      }
    }
    return repository;
  }

  private static String run(Path directory, String... command) throws Exception {
    ProcessBuilder process = new ProcessBuilder(command).directory(directory.toFile());
    process.environment().keySet().removeIf(name -> name.startsWith("PROTON_"));
    process.environment().put("PROTON_TOOL_HOME", folder.resolve("unused").toString());
    Finished finished = Finished.run(process);
    assertThat(finished.status()).as("%s%s", finished.out(), finished.err()).isZero();
    return finished.out();
  }
}
