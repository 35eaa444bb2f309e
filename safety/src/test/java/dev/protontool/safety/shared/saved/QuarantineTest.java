package dev.protontool.safety.shared.saved;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.protontool.safety.ManualClock;
import dev.protontool.safety.shared.gate.Permits;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserDefinedFileAttributeView;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuarantineTest {
  @TempDir Path folder;
  private final ManualClock clock = new ManualClock();

  @Test
  void onWindowsAFileGetsTheZoneOfTheInternet() throws IOException {
    Path file = Files.createFile(folder.resolve("a.docm"));

    new Quarantine("Windows 11", "", clock).mark(file);

    ByteBuffer zone = ByteBuffer.allocate(100);
    Files.getFileAttributeView(file, UserDefinedFileAttributeView.class)
        .read("Zone.Identifier", zone);
    assertThat(UTF_8.decode(zone.flip()).toString()).isEqualTo("[ZoneTransfer]\r\nZoneId=3\r\n");
  }

  @Test
  void onMacOsASavedFileIsMarkedOrElseNotKept() throws IOException {
    Path xattr =
        Files.writeString(
            folder.resolve("xattr"),
            "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.out\"\n[ \"${4##*.}\" = pdf ]\n");
    assumeTrue(xattr.toFile().setExecutable(true));
    Settings settings = Settings.load(Map.of("PROTON_TOOL_HOME", folder.toRealPath().toString()));

    try (SavedFiles saved =
        new SavedFiles(settings, new Quarantine("Mac OS X", xattr.toString(), clock), clock)) {
      String path =
          saved
              .save(
                  Permits.of(SavedFiles.digestOf("", List.of("a.pdf"), true)),
                  "",
                  List.of(named("a.pdf")),
                  true)
              .paths()
              .get(0);
      assertThat(Files.readAllLines(folder.resolve("xattr.out")))
          .containsExactly("-w", "com.apple.quarantine", "0081;6b0eb6c0;proton-tool;", path);

      assertThatThrownBy(
              () ->
                  saved.save(
                      Permits.of(SavedFiles.digestOf("", List.of("b.app"), true)),
                      "",
                      List.of(named("b.app")),
                      true))
          .hasMessageContaining("Nothing was saved");
      assertThat(folder.resolve("attachments/b.app")).doesNotExist();
    }
  }

  private static SavedFiles.Incoming named(String name) {
    return new SavedFiles.Incoming() {
      @Override
      public String name() {
        return name;
      }

      @Override
      public byte[] content() {
        return new byte[1];
      }
    };
  }
}
