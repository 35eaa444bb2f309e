package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.shared.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual from drifting away from the code. */
class ManualTest {
  private static final Path DOCS = BuiltJar.CHECKOUT.resolve("docs");

  @Test
  void everySettingIsDescribed() throws IOException {
    String described =
        Files.readString(DOCS.resolve("settings.md")) + Files.readString(DOCS.resolve("pass.md"));

    assertThat(Stream.of(Setting.values()).map(Setting::name)).allMatch(described::contains);
  }

  @Test
  void everyTestThatTheThreatModelNamesExists() throws IOException {
    List<Path> sources = files(BuiltJar.CHECKOUT, ".java");

    assertThat(matches("`(\\w+(?:Test|IT|Contract))\\.(\\w+)`", DOCS.resolve("security.md")))
        .hasSizeGreaterThan(10)
        .allSatisfy(
            named ->
                assertThat(sources)
                    .filteredOn(file -> file.endsWith(named.group(1) + ".java"))
                    .anySatisfy(
                        file ->
                            assertThat(file).content(UTF_8).contains(" " + named.group(2) + "(")));
  }

  @Test
  void everyLinkLeadsToAFile() throws IOException {
    List<Path> pages = new ArrayList<>(files(DOCS, ".md"));
    Stream.of("README.md", "SECURITY.md", "CONTRIBUTING.md")
        .map(BuiltJar.CHECKOUT::resolve)
        .forEach(pages::add);

    for (Path page : pages) {
      for (MatchResult link : matches("]\\((?!https?:)([^)#]+)", page)) {
        assertThat(page.resolveSibling(link.group(1))).as("a link in %s", page).exists();
      }
    }
  }

  private static List<MatchResult> matches(String pattern, Path page) throws IOException {
    return Pattern.compile(pattern).matcher(Files.readString(page)).results().toList();
  }

  private static List<Path> files(Path folder, String ending) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(ending)).toList();
    }
  }
}
