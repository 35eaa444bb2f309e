package dev.protontool.safety.shared.outgoing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.shared.gate.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutgoingRulesTest extends OutgoingFixture {
  @BeforeEach
  void askNobody() {
    environment.put("PROTON_APPROVAL", "off");
  }

  @ParameterizedTest
  @CsvSource({
    "ME@proton.example,true",
    "work@proton.example,true",
    "alias@proton.example,true",
    "me+x@proton.example,false",
    "boss@proton.example,false"
  })
  void mailIsFromOneOfTheOwnersAddresses(String sender, boolean allowed) {
    environment.put("PROTON_ALLOWED_SENDERS", "work@proton.example");
    environment.put("PROTON_ALIAS_FROM", "alias@proton.example");
    Mail mail = new Mail("sam@x.example", "Hi");
    mail.sender = sender;

    if (allowed) {
      assertThat(mail.send()).isEqualTo("sent");
    } else {
      assertThat(refusal(ErrorCode.SENDER_NOT_ALLOWED, mail::send))
          .contains("PROTON_ALLOWED_SENDERS");
    }
  }

  @Test
  void anAddressFromContentIsRefusedUnlessSomethingElseSpeaksForIt() {
    environment.put("PROTON_ALLOWED_RECIPIENTS", "@firm.example; listed@x.example");
    List<String> fine =
        List.of("me+tag@proton.example", "any@firm.example", "listed@x.example", WRITTEN_TO);
    read(String.join(" ", fine) + " planted@x.example any@sub.firm.example any@notfirm.example");
    Mail draft = new Mail("planted@x.example", "Hi");
    draft.effect = Effect.DRAFT;

    assertThat(fine).allMatch(address -> new Mail(address, "Hi").send().equals("sent"));
    refusal(ErrorCode.RECIPIENT_BLOCKED, new Mail("any@sub.firm.example", "Hi")::send);
    refusal(ErrorCode.RECIPIENT_BLOCKED, new Mail("any@notfirm.example", "Hi")::send);
    assertThat(refusal(ErrorCode.RECIPIENT_BLOCKED, draft::send))
        .endsWith("PROTON_TOOL_HOME=" + folder + "/home proton-tool allow planted@x.example");
    draft.served = "planted@x.example";
    assertThat(draft.send()).isEqualTo("sent");
  }

  @Test
  void anAddressCannotExtendTheCommandThatTheOwnerIsGiven() {
    read("a&reboot&b@x.example");

    assertThat(refusal(ErrorCode.RECIPIENT_BLOCKED, new Mail("a&reboot&b@x.example", "Hi")::send))
        .endsWith("allow ADDRESS");
  }

  @Test
  void withAnUnreadableRecordOnlyTheKnownGetMail() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("home")).resolve("addresses.json"), "{");

    assertThat(refusal(ErrorCode.RECIPIENT_BLOCKED, new Mail("typed@x.example", "Hi")::send))
        .contains("state reset");
    assertThat(new Mail(WRITTEN_TO, "Hi").send()).isEqualTo("sent");
  }

  @Test
  void aRepeatIsRefusedUntilItsWindowEndsOrItsClaimIsReleased() {
    Mail mail = new Mail("sam@x.example", "Hi");
    guards().recentSends().claim(mail);

    refusal(ErrorCode.DUPLICATE_SEND, () -> mail.submit(Intent.PREVIEW));
    refusal(ErrorCode.DUPLICATE_SEND, () -> guards().recentSends().claim(mail));
    clock.advance(Duration.ofMinutes(30));
    guards().recentSends().claim(mail);
    guards().recentSends().release(mail);

    assertThat(mail.send()).isEqualTo("sent");
  }

  @Test
  void filesComeOnlyFromTheSourceFoldersAndNeverFromThePrivateOne() throws IOException {
    Path documents = Files.createDirectories(folder.resolve("my, docs"));
    Files.writeString(documents.resolve("a.txt"), "fine");
    Path beside =
        Files.writeString(
            Files.createDirectories(folder.resolve("my, docs2")).resolve("b.txt"), "private");
    Files.createSymbolicLink(documents.resolve("out"), beside.getParent());
    Files.writeString(Files.createDirectories(folder.resolve("home")).resolve("audit.log"), "");
    environment.put("PROTON_ATTACH_SOURCE_DIRS", documents + "," + folder.resolve("home"));

    assertThat(attach("a.txt")).containsExactly("a.txt: fine");
    for (String path :
        List.of(
            beside.toString(), "out/b.txt", "out/missing.txt", "../my, docs2/b.txt", "audit.log")) {
      refusal(ErrorCode.NOT_PERMITTED, () -> attach(path));
    }
    refusal(ErrorCode.NOT_FOUND, () -> attach("missing.txt"));
    refusal(ErrorCode.BAD_ARGUMENT, () -> attach("a\0"));
  }

  @Test
  void filesAreLimitedInNumberAndTotalSize() throws IOException {
    Files.write(
        Files.createDirectories(folder.resolve("home/attachments")).resolve("f"), new byte[600]);
    environment.putAll(Map.of("PROTON_MAX_OUTGOING_MB", "0.001", "PROTON_MAX_OUTGOING_FILES", "2"));

    assertThat(attach("f")).hasSize(1);
    assertThat(refusal(ErrorCode.TOO_LARGE, () -> attach("f", "f")))
        .contains("PROTON_MAX_OUTGOING_MB");
    assertThat(refusal(ErrorCode.TOO_LARGE, () -> attach("f", "f", "f")))
        .contains("PROTON_MAX_OUTGOING_FILES");
  }

  @ParameterizedTest
  @CsvSource({
    "PROTON_MODE,read-only",
    "PROTON_APPROVAL,yes",
    "PROTON_APPROVAL_WINDOW,maybe",
    "PROTON_ALLOWED_RECIPIENTS,*",
    "PROTON_ALLOWED_SENDERS,@proton.example",
    "PROTON_RATE_SEND_PER_HOUR,-1",
    "PROTON_AUDIT,maybe"
  })
  void aRuleWithABadSettingStopsTheStart(String key, String value) {
    environment.put(key, value);

    assertThat(refusal(ErrorCode.NOT_CONFIGURED, this::guards)).startsWith(key);
  }

  private List<String> attach(String... paths) {
    return guards()
        .files()
        .read(
            List.of(paths), (path, bytes) -> path.getFileName() + ": " + new String(bytes, UTF_8));
  }
}
