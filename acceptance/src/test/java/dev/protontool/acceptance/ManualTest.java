package dev.protontool.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.shared.settings.Setting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the manual from drifting away from the code. */
class ManualTest {
  private static final Path DOCS = BuiltJar.CHECKOUT.resolve("docs");

  @Test
  void theTablesOfSettingsHaveEachSettingOnceAndNoOther() throws IOException {
    List<String> described = new ArrayList<>();
    for (String page : List.of("settings.md", "pass.md")) {
      for (MatchResult cell :
          matches("(?m)^\\| (`(?:PROTON|PASS)_[A-Z_]+`[^|]*)\\|", DOCS.resolve(page))) {
        described.addAll(quotedIn(cell.group(1)));
      }
    }

    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Setting.values()).map(Setting::name).toList());
  }

  @Test
  void oneTableHasEachErrorCodeUnderItsKind() throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (Path page : pages()) {
      matches("(?m)^\\| (?:Bad input|Refused by a rule|Outside trouble) \\|(.*)", page)
          .forEach(row -> rows.add(quotedIn(row.group(1))));
    }

    assertThat(rows)
        .isEqualTo(
            Stream.of(ErrorCode.Kind.values())
                .map(
                    kind ->
                        Stream.of(ErrorCode.values())
                            .filter(code -> code.kind() == kind)
                            .map(ErrorCode::toString)
                            .toList())
                .toList());
  }

  @Test
  void everyTestThatTheManualNamesExists() throws IOException {
    List<Path> sources = files(BuiltJar.CHECKOUT, ".java");
    List<MatchResult> names = new ArrayList<>();
    for (Path page : pages()) {
      names.addAll(matches("`(\\w+[a-z](?:Test|IT|Contract))(?:\\.(\\w+))?`", page));
    }

    assertThat(names)
        .hasSizeGreaterThan(10)
        .allSatisfy(
            named ->
                assertThat(sources)
                    .as(named.group())
                    .filteredOn(file -> file.endsWith(named.group(1) + ".java"))
                    .anyMatch(
                        file ->
                            named.group(2) == null
                                || contentOf(file.toFile(), UTF_8)
                                    .contains(" " + named.group(2) + "(")));
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    for (Path page : pages()) {
      for (MatchResult link : matches("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)", page)) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertThat(target).as("a link in %s", page).exists();
        if (link.group(2) != null) {
          assertThat(matches("(?m)^#+ (.*)", target))
              .extracting(
                  heading ->
                      heading
                          .group(1)
                          .toLowerCase(Locale.ROOT)
                          .replaceAll("[^\\w -]", "")
                          .replace(' ', '-'))
              .as("a link in %s", page)
              .contains(link.group(2));
        }
      }
    }
  }

  private static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>(files(DOCS, ".md"));
    Stream.of("README.md", "SECURITY.md", "CONTRIBUTING.md", "CHANGELOG.md")
        .map(BuiltJar.CHECKOUT::resolve)
        .forEach(pages::add);
    return pages;
  }

  private static List<String> quotedIn(String text) {
    return Pattern.compile("`(\\w+)`").matcher(text).results().map(name -> name.group(1)).toList();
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
