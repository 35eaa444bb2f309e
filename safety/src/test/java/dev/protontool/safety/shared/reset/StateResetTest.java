package dev.protontool.safety.shared.reset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StateResetTest {
  private static final String SOUND = "{\"format\":1}";

  record Stored(List<String> words) {}

  @TempDir private Path home;
  private StateReset reset;

  @BeforeEach
  void open() {
    reset = new StateReset(Settings.load(Map.of("PROTON_TOOL_HOME", home.toString())));
  }

  @Test
  void theAddressesAndDamagedFilesGoAndNothingElse() throws IOException {
    Path addresses = write("addresses.json", SOUND);
    Path undo = write("undo.json", "{\"format\":");
    List<Path> others =
        List.of(
            write("state.json", SOUND),
            write("allowed.json", SOUND),
            write("notes.json", "{"),
            write("audit.log", "{"));

    assertThat(reset.remove(reset.toRemove())).containsExactly(addresses, undo);
    assertThat(List.of(addresses, undo)).noneMatch(Files::exists);
    assertThat(others).allMatch(Files::exists);
  }

  @Test
  void aFileOfANewerFormatStaysEvenIfItHoldsTheAddresses() throws IOException {
    write("addresses.json", "{\"format\":2}");
    assertThat(reset.toRemove()).isEmpty();
    assertThat(reset.newer()).hasSize(1);
  }

  @Test
  void aFileThatWasMendedOrUpgradedWhileTheOwnerReadStays() throws IOException {
    write("state.json", "");
    write("addresses.json", SOUND);
    List<StateReset.Finding> agreed = reset.toRemove();
    write("state.json", SOUND);
    write("addresses.json", "{\"format\":2}");

    assertThat(agreed).hasSize(2);
    assertThat(reset.remove(agreed)).isEmpty();
  }

  @Test
  void damageInsideOneSectionCountsOnceItsReaderHasMetIt() throws IOException {
    Path state = write("state.json", "{\"format\":1,\"mine\":{\"words\":7}}");
    StateFile.Section<Stored> section =
        new StateFile.Section<>("mine", Stored.class, new Stored(List.of()));
    assertThatThrownBy(() -> new StateFile(state).read(section))
        .hasMessageContaining("state reset");
    assertThat(reset.toRemove()).hasSize(1);

    write("state.json", "{\"format\":1,\"mine\":{\"words\":[]}}");
    assertThat(reset.toRemove()).isEmpty();
  }

  private Path write(String name, String content) throws IOException {
    return Files.writeString(home.resolve(name), content);
  }
}
