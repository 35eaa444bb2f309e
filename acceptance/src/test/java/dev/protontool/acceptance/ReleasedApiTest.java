package dev.protontool.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A program that was written for the last release still compiles and links. */
class ReleasedApiTest {
  private static final Path BASELINE = Path.of("src/test/resources/released-api.txt");

  private final Set<String> present = PublicApi.of(ModuleRulesTest.PRODUCT);

  @Test
  void everythingReleasedIsStillThere() throws IOException {
    assertThat(Files.readAllLines(BASELINE))
        .hasSizeGreaterThan(500)
        .filteredOn(line -> !present.contains(line))
        .isEmpty();
  }

  @Test
  void noReleasedInterfaceAsksMoreOfThoseWhoImplementIt() throws IOException {
    List<String> released = Files.readAllLines(BASELINE);

    assertThat(present)
        .filteredOn(
            line ->
                line.contains(" abstract ")
                    && released.contains(line.substring(0, line.indexOf(' ')) + " interface"))
        .isNotEmpty()
        .isSubsetOf(released);
  }
}
