package dev.protontool.pass.internal.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.protontool.pass.Installation;
import dev.protontool.pass.internal.program.Platform;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallerTest {
  private static final byte[] BUILD = "new".getBytes(UTF_8);
  private static SSLContext tls;

  private final Map<String, String> environment = new HashMap<>();
  private final List<Long> progress = new ArrayList<>();
  private Swap.Mover mover = (from, to) -> Files.move(from, to, ATOMIC_MOVE);
  private String system = "Linux";
  private DownloadSite site;
  private Path bin;
  @TempDir Path home;

  @BeforeAll
  static void makeCertificate(@TempDir Path folder) throws Exception {
    tls = DownloadSite.selfSigned(folder);
  }

  @BeforeEach
  void start() throws Exception {
    site = new DownloadSite(tls);
    environment.putAll(Map.of("HOME", home.toString(), "PROTON_TOOL_HOME", home.toString()));
    bin = Files.createDirectories(home.resolve(".local/bin"));
    offer(BUILD, site.url("/build"));
  }

  @AfterEach
  void stop() {
    site.close();
  }

  @Test
  void aVerifiedBuildIsInstalledWithTheLoginSteps() throws Exception {
    site.redirects.put("/moved", "/build");
    offer(BUILD, site.url("/moved"));
    Installation done = run(false, null);
    assertThat(done.path()).isEqualTo(bin.resolve("pass-cli")).hasContent("new").isExecutable();
    assertThat(done.version()).isEqualTo("9.9.9");
    assertThat(String.join("\n", done.nextSteps()))
        .contains(done.path() + " login", "dbus")
        .doesNotContain("PASS_CLI_PATH");
    assertThat(bin.toFile().list()).containsExactly("pass-cli");
    assertThat(progress).isNotEmpty();
    assertThat(run(true, home.resolve("other")).nextSteps().get(0)).contains("PASS_CLI_PATH");
  }

  @Test
  void anExistingCliEndsItWithNoDownloadUnlessForced() throws IOException {
    Path onPath = old(home.resolve("path/pass-cli"));
    environment.put("PATH", onPath.getParent().toString());
    assertThat(run(false, null).path()).isEqualTo(onPath);
    Path installed = old(bin.resolve("pass-cli"));
    assertThat(run(false, null))
        .extracting(Installation::path, Installation::installed)
        .containsExactly(installed, false);
    environment.put("PASS_CLI_PATH", onPath.toString());
    assertThat(run(false, null).path()).isEqualTo(onPath);
    environment.put("PASS_CLI_PATH", home.resolve("absent").toString());
    assertThatThrownBy(() -> run(false, null)).hasMessageContaining("PASS_CLI_PATH");
    assertThat(site.requests).isEmpty();

    assertThat(run(true, null).path()).isEqualTo(installed).hasContent("new");
  }

  @Test
  void aWrongHashAMissingBuildOrAnOversizedOneChangesNothing() throws Exception {
    site.files.put("/build", "other".getBytes(UTF_8));
    changesNothing("SHA-256");
    offer(BUILD, site.url("/absent"));
    changesNothing("404");
    offer(BUILD, site.url("/huge"));
    changesNothing("larger");
    site.files.put("/versions.json", new byte[2 << 20]);
    changesNothing("larger");
  }

  @Test
  void anUnsupportedPlatformChangesNothing() throws IOException {
    system = "FreeBSD";
    changesNothing("freebsd on x86_64");
  }

  @ParameterizedTest
  @CsvSource({":1,:2", ":1,:\"1\"", "hash,sum", "urls,builds", "{,<"})
  void anotherManifestFormatChangesNothing(String from, String to) throws IOException {
    site.files.compute(
        "/versions.json",
        (path, json) -> new String(json, UTF_8).replace(from, to).getBytes(UTF_8));
    changesNothing("format");
  }

  @Test
  void aUrlOrRedirectToAnyOtherPlaceIsNotFollowed() throws Exception {
    try (DownloadSite other = new DownloadSite(tls)) {
      for (String url : List.of(other.url("/build"), site.url("/build").replace("https", "http"))) {
        offer(BUILD, url);
        changesNothing("not offered over HTTPS");
        site.redirects.put("/moved", url);
        offer(BUILD, site.url("/moved"));
        changesNothing("not offered over HTTPS");
      }
      assertThat(other.requests).isEmpty();
    }
    site.redirects.put("/moved", "/moved");
    changesNothing("too often");
  }

  @Test
  void aUsersRunTrustsOnlyHttpsOnProtonsHost() {
    assertThat(
            Stream.of(
                    "https://proton.me/a",
                    "https://PROTON.me:443/a",
                    "http://proton.me/a",
                    "https://proton.me:8443/a",
                    "https://proton.me.evil.example/a",
                    "https://proton.me@evil.example/a",
                    "https://cdn.proton.me/a",
                    "file:///a")
                .filter(url -> Downloads.fromProton().isTrusted(URI.create(url))))
        .containsExactly("https://proton.me/a", "https://PROTON.me:443/a");
  }

  @Test
  void onWindowsEveryTopLevelFileIsInstalled() throws Exception {
    offerZip("pass-cli.exe", "crypto.dll", "docs/readme");
    environment.put("LocalAppData", home.toString());
    Installation done = run(false, null);
    assertThat(home.resolve("Programs/ProtonPass").toFile().list())
        .containsExactlyInAnyOrder("pass-cli.exe", "crypto.dll");
    assertThat(done.nextSteps().get(0)).contains("PowerShell");
  }

  @Test
  void withoutLocalAppDataAnExistingCliWorksAndAFreshOneNeedsAFolder() throws Exception {
    offerZip("pass-cli.exe");
    assertThatThrownBy(() -> run(false, null)).hasMessageContaining("--install-dir");
    assertThat(site.requests).isEmpty();
    environment.put("Path", old(bin.resolve("pass-cli.exe")).getParent().toString());
    assertThat(run(false, null).installed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"../evil", "..\\evil", "/evil", "C:evil", "docs/../../evil"})
  void aZipEntryThatLeavesTheFolderChangesNothing(String entry) throws Exception {
    offerZip("pass-cli.exe", entry);
    changesNothing("leaves");
  }

  @Test
  void aZipThatUnpacksPastTheLimitOrLacksTheProgramIsRefused() throws Exception {
    offerZip("crypto.dll");
    changesNothing("no pass-cli.exe");
    assertThatThrownBy(() -> Archive.unpack(site.files.get("/build"), 2))
        .hasMessageContaining("more than");
  }

  @Test
  void aFailureMidwayRestoresTheOldFiles() throws Exception {
    offerZip("pass-cli.exe", "crypto.dll");
    failMoves(from -> from.endsWith("new/crypto.dll"));
    changesNothing("cannot be written");
  }

  @Test
  void aBackupThatCannotBeRestoredIsKeptAndNamed() throws IOException {
    old(bin.resolve("pass-cli"));
    failMoves(from -> !from.getParent().equals(bin));
    ToolException error = catchThrowableOfType(ToolException.class, () -> run(true, bin));
    try (Stream<Path> tree = Files.walk(bin)) {
      List<Path> left = tree.filter(Files::isRegularFile).toList();
      assertThat(left).hasSize(1);
      assertThat(left.get(0)).hasContent("old");
      assertThat(error).hasMessageContaining(left.get(0).getParent().toString());
    }
  }

  private void failMoves(Predicate<Path> fails) {
    mover =
        (from, to) -> {
          if (fails.test(from)) {
            throw new IOException("in use");
          }
          Files.move(from, to, ATOMIC_MOVE);
        };
  }

  private void changesNothing(String cause) throws IOException {
    Path old = old(bin.resolve(system.equals("Windows 11") ? "pass-cli.exe" : "pass-cli"));
    assertThatThrownBy(() -> run(true, bin))
        .isInstanceOf(ToolException.class)
        .hasMessageContaining(cause);
    assertThat(bin.toFile().listFiles()).containsExactly(old.toFile());
    assertThat(old).hasContent("old");
  }

  private Installation run(boolean force, Path folder) {
    return new Installer(
            Platform.of(system, "amd64", environment),
            Settings.load(environment),
            site.downloads(),
            mover)
        .run(force, folder, (done, total, what) -> progress.add(done));
  }

  private void offerZip(String... names) throws Exception {
    system = "Windows 11";
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(BUILD);
      }
    }
    offer(bytes.toByteArray(), site.url("/build"));
  }

  private void offer(byte[] build, String url) throws NoSuchAlgorithmException {
    String entry =
        "{\"x86_64\":{\"url\":\"%s\",\"hash\":\"%s\"}}"
            .formatted(
                url, HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(build)));
    site.files.put("/build", build);
    site.files.put(
        "/versions.json",
        "{\"formatVersion\":1,\"passCliVersions\":{\"version\":\"9.9.9\",\"urls\":{\"linux\":%s,\"windows\":%s}}}"
            .formatted(entry, entry)
            .getBytes(UTF_8));
  }

  private static Path old(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.setPosixFilePermissions(
        Files.writeString(file, "old"), PosixFilePermissions.fromString("rwx------"));
  }
}
