package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.account.CacheFolder;
import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiskCacheTest extends SandboxFixture {
  private static final String KEY = "0123456789abcdef0123456789abcdef";

  private final Map<String, String> settings =
      new HashMap<>(Map.of("PROTON_CACHE_ON_DISK", "1", "PROTON_CACHE_KEY", KEY));
  private Placed needle;

  @BeforeEach
  void fill() {
    for (int i = 0; i < 20; i++) {
      deliver("INBOX", i, about("Hay " + i).text("Only straw here."));
    }
    needle = deliver("Archive", 30, about("Größe 請求書").text("A needle."));
  }

  @Test
  void nothingIsWrittenUnlessItIsChosen() {
    settings.clear();
    assertThat(search()).containsExactly("Größe 請求書");
    assertThat(home().resolve("mail-cache")).doesNotExist();
  }

  @Test
  void aSecondRunLoadsOnlyItsHitsAndWritesNothing() throws IOException {
    search();
    Map<Path, String> before = files();

    assertThat(search()).containsExactly("Größe 請求書");

    assertThat(bridge().counters().wholeMessageLoads()).isEqualTo(1);
    assertThat(bridge().counters().envelopesSent()).isZero();
    assertThat(files()).hasSize(2).isEqualTo(before);
    assertThat(before.toString())
        .doesNotContain("Hay ", "straw", "sender.example", "INBOX", "Archive");
    for (Path file : before.keySet()) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"flipped", "cut", "empty", "swapped", "other key", "renumbered"})
  void aFileThatIsDamagedStaleOrForeignIsReplaced(String how) throws IOException {
    search();
    Map<Path, String> before = files();
    List<String> contents = new ArrayList<>(before.values());
    for (Path file : before.keySet()) {
      String old = before.get(file);
      Files.writeString(
          file,
          switch (how) {
            case "flipped" ->
                old.substring(0, 40) + (char) (old.charAt(40) ^ 1) + old.substring(41);
            case "cut" -> old.substring(0, old.length() / 2);
            case "empty" -> "";
            case "swapped" -> contents.remove(contents.size() - 1);
            default -> old;
          },
          ISO_8859_1);
    }
    if (how.equals("other key")) {
      settings.put("PROTON_CACHE_KEY", KEY + "!");
    }
    if (how.equals("renumbered")) {
      bridge().resync();
    }

    assertThat(search()).containsExactly("Größe 請求書");
    assertThat(bridge().counters().wholeMessageLoads()).isEqualTo(21);
    assertThat(files().values()).hasSize(2).doesNotContainAnyElementsOf(before.values());
    search();
    assertThat(bridge().counters().wholeMessageLoads()).isEqualTo(1);
  }

  @Test
  void mailThatHasLeftTheServerLeavesIt() throws IOException {
    search();
    account().destroy(needle);
    assertThat(search()).isEmpty();
    assertThat(files()).hasSize(1);
  }

  @Test
  void hiddenMailStaysOutWhereverItShows() throws IOException {
    search();
    settings.put("PROTON_HIDDEN_FOLDERS", account().label(needle, "Private"));
    assertThat(search()).isEmpty();
    assertThat(files()).hasSize(1);

    Map<Path, String> before = files();
    Map<String, String> owner = new HashMap<>(account().environment());
    owner.putAll(settings);
    owner.put("PROTON_TOOL_HOME", home().toString());
    try (Mail all = Mail.openShowingHidden(owner, Approver.NONE)) {
      assertThat(needles(all)).hasSize(1);
    }
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void severalRunsAtOnceShareIt() {
    List<Mail> runs = Stream.generate(() -> restarted(settings)).limit(4).toList();
    assertThat(runs.parallelStream().map(this::needles)).allMatch(found -> found.size() == 1);
    runs.forEach(Mail::close);
    assertThat(runs).allMatch(run -> run.frontEnd().cacheStatus().problem() == null);
    search();
    assertThat(bridge().counters().wholeMessageLoads()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{}", "{'PROTON_CACHE_ON_DISK':1,'PROTON_HIDDEN_FOLDERS':'Archive'}", "{"})
  void aRunThatOutlivesItsSettingsWritesNoMore(String changed) throws IOException {
    Path file =
        Files.writeString(
            Files.createDirectories(home()).resolve("settings.json"),
            "{\"PROTON_CACHE_ON_DISK\":1}");
    settings.remove("PROTON_CACHE_ON_DISK");
    CacheFolder folder =
        new CacheFolder(Settings.load(Map.of("PROTON_TOOL_HOME", home().toString())));
    Mail run = restarted(settings);
    needles(run);
    Files.writeString(file, changed.replace('\'', '"'));
    folder.clear();

    deliver("Archive", 31, about("Later").text("Another needle."));
    assertThat(needles(run)).hasSize(2);
    run.close();

    assertThat(home().resolve("mail-cache")).doesNotExist();
    assertThat(run.frontEnd().cacheStatus().problem()).contains("settings have changed");
  }

  @Test
  void clearingNeedsNoKeyAndAShortOneIsRefused() {
    search();
    assertThat(MailSetup.of(Map.of("PROTON_TOOL_HOME", home().toString())).clearCache().bytes())
        .isPositive();
    assertThat(home().resolve("mail-cache")).doesNotExist();
    settings.put("PROTON_CACHE_KEY", "hunter2");
    assertThat(failure(ErrorCode.NOT_CONFIGURED, this::search))
        .hasMessageContaining("PROTON_CACHE_KEY")
        .hasMessageNotContaining("hunter2");
  }

  private List<String> search() {
    bridge().counters().reset();
    try (Mail run = restarted(settings)) {
      return needles(run);
    }
  }

  private List<String> needles(Mail run) {
    return subjects(run.search(Search.builder().query("needle").build()).messages());
  }

  private Map<Path, String> files() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(home().resolve("mail-cache"))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(file, Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }
}
