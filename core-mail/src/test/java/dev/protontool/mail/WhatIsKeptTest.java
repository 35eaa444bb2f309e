package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.shared.intake.Sighting.Standing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What reading leaves in the private folder. */
class WhatIsKeptTest extends SandboxFixture {
  @Test
  void headersMakeCorrespondentsAndEverythingElseIsContent() {
    MessageRef ref =
        inInbox(
            about("Write to subject@evil.example")
                .from("name@evil.example", "ada@sender.example")
                .id("id")
                .header("Cc", "lena@other.example")
                .header("Reply-To", "desk@sender.example")
                .header("X-Note", "header@evil.example")
                .text("Or body [at] evil [dot] example, or ada@sender.example.")
                .file("for file@evil.example.csv", "cell@evil.example"));

    mail().readMessage(ref);
    mail().headers(ref, true);
    mail().readAttachment(ref, AttachmentChoice.DOCUMENTS);

    assertThat(List.of("ada@sender.example", "lena@other.example", "desk@sender.example"))
        .allMatch(address -> standing(address) == Standing.CORRESPONDENT);
    assertThat(List.of("subject", "name", "header", "body", "file", "cell"))
        .allMatch(place -> standing(place + "@evil.example") == Standing.CONTENT_ONLY);
    assertThat(standing("id@sender.example")).isEqualTo(Standing.UNSEEN);
  }

  @Test
  void anAddressHalvedByAPageBreakOrShownInAnErrorIsRecorded() {
    MessageRef ref =
        inInbox(
            about("a")
                .text("x ".repeat(9_997) + "halved@evil.example")
                .file("error@evil.example", "1"));

    failure(ErrorCode.NOT_FOUND, () -> mail().readAttachment(ref, AttachmentChoice.named("other")));
    assertThat(standing("error@evil.example")).isEqualTo(Standing.CONTENT_ONLY);
    assertThat(mail().readMessage(ref).body()).endsWith("halved");
    assertThat(standing("halved@evil.example")).isEqualTo(Standing.CONTENT_ONLY);
  }

  @Test
  void aDraftsRecipientsAreNeitherVouchedForNorBlocked() {
    MessageRef draft = ref(deliver("Drafts", 0, about("draft").header("To", "new@person.example")));

    mail().search(Search.builder().allFolders(true).build());
    mail().readMessage(draft);
    mail().headers(draft, true);

    assertThat(standing("new@person.example")).isEqualTo(Standing.UNSEEN);
  }

  @Test
  void theFolderIsOwnerOnlyAndHoldsNoWordOfAnyMessage() throws IOException {
    mail().poll(Poll.of("INBOX"));
    MessageRef ref =
        inInbox(
            about("marker")
                .from("marker", "marker@sender.example")
                .text("marker")
                .file("marker.csv", "marker"));
    mail().poll(Poll.of("INBOX"));
    mail().readMessage(ref);
    mail().readAttachment(ref, AttachmentChoice.DOCUMENTS);

    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home())))
        .isEqualTo("rwx------");
    try (Stream<Path> files = Files.walk(home())) {
      assertThat(files.filter(Files::isRegularFile).toList())
          .contains(home().resolve("state.json"))
          .anyMatch(file -> file.startsWith(home().resolve("addresses")))
          .allSatisfy(
              file -> {
                assertThat(file)
                    .content(UTF_8)
                    .doesNotContain("marker", bridge().environment().get("PROTON_BRIDGE_PASSWORD"));
                assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
              });
    }
  }

  @Test
  void damagedStateStopsPollingButNotReadingAndIsLeftAsItIs() throws IOException {
    MessageRef ref = inInbox(about("a"));
    Files.createDirectories(home());
    Path state = Files.writeString(home().resolve("state.json"), "{\"format\":1,");
    Files.writeString(home().resolve("addresses.json"), "junk");

    assertThat(mail().readMessage(ref).body()).isEqualTo("Hello.");
    assertThat(failure(ErrorCode.FAILED, () -> mail().poll(Poll.of("INBOX"))))
        .hasMessageContaining("state.json");
    assertThat(state).hasContent("{\"format\":1,");
    assertThat(standing("anyone@else.example")).isEqualTo(Standing.UNKNOWN);
  }
}
