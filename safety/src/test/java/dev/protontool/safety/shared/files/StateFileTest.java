package dev.protontool.safety.shared.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateFileTest {
  record Count(int value) {}

  private static final StateFile.Section<Count> COUNT =
      new StateFile.Section<>("count", Count.class, new Count(0));

  @TempDir Path folder;

  @Test
  void noUpdateIsLostBetweenThreads() {
    Path file = folder.resolve("new/state.json");

    IntStream.range(0, 4).parallel().forEach(unused -> count(file));

    assertThat(new StateFile(file).read(COUNT).value()).isEqualTo(200);
  }

  @Test
  void sectionsOfOtherFeaturesAreCarriedOver() throws IOException {
    Path file =
        Files.writeString(folder.resolve("state.json"), "{\"format\":1,\"other\":{\"a\":[1]}}");

    new StateFile(file).update(COUNT, count -> new Count(7));

    assertThat(file).hasContent("{\"format\":1,\"other\":{\"a\":[1]},\"count\":{\"value\":7}}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"format\":2}|newer",
        "{\"format\":1|damaged",
        "''|damaged",
        "[]|damaged",
        "{\"format\":1,\"count\":{\"value\":\"x\"}}|damaged"
      })
  void aNewerOrDamagedFileIsRefusedAndNeverRewritten(String content, String word)
      throws IOException {
    Path file = Files.writeString(folder.resolve("state.json"), content);

    assertThatThrownBy(() -> new StateFile(file).update(COUNT, count -> new Count(7)))
        .hasMessageContaining(word);
    assertThat(file).hasContent(content);
  }

  private static void count(Path file) {
    for (int i = 0; i < 50; i++) {
      new StateFile(file).update(COUNT, count -> new Count(count.value() + 1));
    }
  }
}
