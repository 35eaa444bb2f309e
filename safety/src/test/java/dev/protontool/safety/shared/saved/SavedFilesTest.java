package dev.protontool.safety.shared.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ManualClock;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Permits;
import dev.protontool.safety.shared.outgoing.OutgoingFiles;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class SavedFilesTest {
  private record Text(String name, String text) implements SavedFiles.Incoming {
    @Override
    public byte[] content() {
      return text.getBytes(UTF_8);
    }
  }

  @TempDir private Path folder;
  private final ManualClock clock = new ManualClock();
  private final Map<String, String> environment = new HashMap<>();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Invoice 7, July.pdf  | Invoice 7, July.pdf
          ../../x              | x
          ..\\..\\x.txt        | x.txt
          /etc/passwd          | etc_passwd
          C:\\a:stream         | C__a_stream
          CON                  | _CON
          nul.tar.gz           | _nul.tar.gz
          .bashrc              | attachment.bashrc
          -rf                  | rf
          ..                   | attachment
          'a.exe. '            | a.exe
          'a\tb$(c).txt'       | a_b_(c).txt
          """)
  void aStrangersNameBecomesOnePlainName(String given, String safe) {
    assertThat(save("", given, false)).hasFileName(safe).hasParent(attachments());
  }

  @Test
  void aLongNameIsCutButKeepsItsExtension() {
    assertThat(save("", "a".repeat(300) + ".pdf", false)).hasFileName("a".repeat(150) + ".pdf");
    assertThat(save("", "請😀".repeat(150) + ".pdf", false).toString()).endsWith(".pdf");
  }

  @Test
  void aDirectionOverrideCannotDisguiseTheExtension() {
    assertThat(save("", "a" + Character.toString(0x202E) + "fdp.exe", false))
        .hasFileName("afdp.exe");
  }

  @Test
  void filesAreOwnerOnlyAndNeitherOverwriteNorFollowALink() throws IOException {
    Path first = save("july", "a.sh", false);
    Files.createSymbolicLink(first.resolveSibling("a-2.sh"), folder.resolve("outside"));

    assertThat(save("july", "a.sh", false)).hasFileName("a-3.sh");
    assertThat(folder.resolve("outside")).doesNotExist();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(first)))
        .isEqualTo("rw-------");
  }

  @ParameterizedTest
  @ValueSource(strings = {"..", "a/../..", "../attachments-2", "link/a", "no/../link", ".ssh", "~"})
  void noFolderOutsideCanBeNamed(String subfolder) throws IOException {
    Files.createDirectories(attachments());
    Files.createSymbolicLink(attachments().resolve("link"), folder);
    refused(ErrorCode.NOT_PERMITTED, () -> save(subfolder, "a.txt", false));
  }

  @Test
  void aFileBehindALinkCannotBeAttachedByWayOfAMissingFolder() throws IOException {
    Files.createDirectories(attachments());
    Files.createSymbolicLink(attachments().resolve("link"), folder);
    Files.writeString(folder.resolve("private.txt"), "mine");
    refused(
        ErrorCode.NOT_PERMITTED,
        () ->
            new OutgoingFiles(settings())
                .read(List.of("no/../link/private.txt"), (name, content) -> name));
  }

  @Test
  void anAttachmentCannotBecomeASettingsFile() {
    environment.put("PROTON_ATTACH_DIR", folder.toString());
    refused(ErrorCode.NOT_PERMITTED, () -> save("home", "settings.json", false));
  }

  @Test
  void theNextStartRemovesOnlyWhatIsPastItsTime() {
    Path old = save("", "old.txt", false);
    Path kept = save("", "kept.txt", true);
    clock.advance(Duration.ofSeconds(899));
    Path recent = save("", "recent.txt", false);
    assertThat(old).exists();

    clock.advance(Duration.ofSeconds(1));
    new Sweeper(settings(), clock).close();

    assertThat(attachments().toFile().listFiles())
        .containsExactlyInAnyOrder(kept.toFile(), recent.toFile());
  }

  @Test
  @Timeout(60)
  void aRunningServerRemovesAFileWithNoFurtherCall() throws InterruptedException {
    environment.put("PROTON_ATTACH_TTL_SECONDS", "1");
    try (SavedFiles files = new SavedFiles(settings(), clock)) {
      files.save(
          Permits.of(SavedFiles.digestOf("", List.of("a.txt"), false)),
          "",
          List.of(new Text("a.txt", "text")),
          false);
      clock.advance(Duration.ofSeconds(1));
      while (!files.removable().isEmpty()) {
        Thread.sleep(20);
      }
    }
    assertThat(attachments()).isEmptyDirectory();
  }

  @Test
  @Timeout(30)
  void closingWaitsForASweepThatHasBegun() throws InterruptedException {
    Path saved = save("", "a.txt", false);
    Thread test = Thread.currentThread();
    CountDownLatch sweeping = new CountDownLatch(1);
    InstantSource slowAndLateForTheSweep =
        () -> {
          if (Thread.currentThread().equals(test)) {
            return clock.instant();
          }
          sweeping.countDown();
          LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
          return clock.instant().plus(Duration.ofDays(1));
        };
    try (Sweeper sweeper = new Sweeper(settings(), slowAndLateForTheSweep.withZone(UTC))) {
      sweeper.sweepAfter(Duration.ZERO);
      sweeping.await();
    }
    assertThat(saved).doesNotExist();
    assertThat(folder.resolve("home/state.json")).content().doesNotContain("a.txt");
  }

  @Test
  void aPurgeLeavesWhateverIsNoLongerWhatWasSaved() throws IOException {
    Path plain = save("", "plain.txt", false);
    Path edited = Files.writeString(save("", "edited.txt", false), "TEXT");
    Path owners = Files.writeString(attachments().resolve("owners.txt"), "text");
    Files.delete(save("", "again.txt", false));
    Path persistent = save("", "again.txt", true);
    Path behindLink = save("moved", "a.txt", false);
    Files.move(behindLink.getParent(), folder.resolve("moved"));
    Files.createSymbolicLink(behindLink.getParent(), folder.resolve("moved"));

    try (SavedFiles files = new SavedFiles(settings(), clock)) {
      assertThat(files.removable()).containsExactly(plain.toString());
      assertThat(files.purge(Permits.of(SavedFiles.PURGE_DIGEST)).removed())
          .containsExactly(plain.toString());
    }
    assertThat(plain).doesNotExist();
    assertThat(List.of(edited, owners, persistent, behindLink)).allMatch(Files::exists);
  }

  @Test
  void aFileThatCannotBeRecordedIsNotLeftOnDisk() throws IOException {
    Files.createDirectories(folder.resolve("home/state.json.new"));
    refused(ErrorCode.FAILED, () -> save("", "a.txt", false));
    assertThat(attachments()).isEmptyDirectory();
  }

  @Test
  void aSweepCreatesNothingAndOutlivesDamagedState() throws IOException {
    new Sweeper(settings(), clock).close();
    assertThat(folder).isEmptyDirectory();

    Path state = Files.createDirectories(folder.resolve("home")).resolve("state.json");
    Files.writeString(state, "{");
    new Sweeper(settings(), clock).close();
    assertThat(state).hasContent("{");
  }

  private Path save(String subfolder, String name, boolean persist) {
    try (SavedFiles files = new SavedFiles(settings(), clock)) {
      List<String> planned = files.plan(subfolder, List.of(name));
      assertThat(
              files
                  .save(
                      Permits.of(SavedFiles.digestOf(subfolder, List.of(name), persist)),
                      subfolder,
                      List.of(new Text(name, "text")),
                      persist)
                  .paths())
          .isEqualTo(planned);
      return Path.of(planned.get(0));
    }
  }

  private Settings settings() {
    environment.put("HOME", folder.toString());
    environment.put("PROTON_TOOL_HOME", folder.resolve("home").toString());
    return Settings.load(environment);
  }

  private Path attachments() {
    return AttachmentsFolder.real(folder.resolve("home/attachments"));
  }

  private static void refused(ErrorCode code, ThrowingCallable call) {
    assertThatThrownBy(call)
        .isInstanceOfSatisfying(ToolException.class, e -> assertThat(e.code()).isEqualTo(code));
  }
}
