package dev.protontool.safety.internal.outgoing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Intent;
import dev.protontool.safety.internal.approval.RequestText;
import dev.protontool.safety.internal.approval.WaitingRequest;
import dev.protontool.safety.internal.gate.Effect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ApprovalTest extends OutgoingFixture {
  private final Mail mail = new Mail("sam@x.example", "The private words");

  @BeforeEach
  void requireApproval() {
    environment.put("PROTON_APPROVAL", "all");
  }

  @Test
  void anApprovalIsGoodForOneSendOfThatVeryMessage() {
    assertThat(refusal(ErrorCode.APPROVAL_REQUIRED, mail::send)).contains("proton-tool approve");
    WaitingRequest request = waiting().get(0);
    assertThat(request.text()).contains("sam@x.example", "The private words");
    assertThat(request.answer(true)).isTrue();

    refusal(ErrorCode.APPROVAL_REQUIRED, new Mail("sam@x.example", "The private words.")::send);
    mail.send();
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);

    assertThat(request.answer(true)).isFalse();
    assertThat(sent).containsExactly("The private words");
  }

  @Test
  void requestsAndApprovalsLastFifteenMinutes() {
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    clock.advance(Duration.ofMinutes(15));
    assertThat(waiting()).isEmpty();

    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    waiting().get(0).answer(true);
    clock.advance(Duration.ofMinutes(15));

    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
  }

  @Test
  void aNoAtTheTerminalGrantsNothing() {
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);

    waiting().get(0).answer(false);

    assertThat(waiting()).isEmpty();
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
  }

  @Test
  void aYesInTheDialogAndAtTheTerminalTogetherIsStillOneSend() {
    approver = (text, patience) -> waiting().get(0).answer(true);
    mail.send();
    approver = (text, patience) -> false;

    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    assertThat(sent).hasSize(1);
  }

  @Test
  void nothingOfARequestIsOnDiskAndARestartForgetsItsApproval() throws IOException {
    environment.putAll(
        Map.of(
            "PROTON_AUDIT",
            "0",
            "PROTON_TOOL_HOME",
            folder.resolve("a long name ".repeat(10).strip()).toString()));
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    waiting().get(0).answer(true);

    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(Files::isRegularFile)).isEmpty();
    }
    restart();
    assertThat(settings().home().path().resolve("approve")).isEmptyDirectory();
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
  }

  @Test
  void onlyRealSendsToNewRecipientsAskWhenSoSet() {
    environment.putAll(
        Map.of(
            "PROTON_APPROVAL", "New-Recipients", "PROTON_ALLOWED_RECIPIENTS", "listed@x.example"));
    Mail draft = new Mail("sam@x.example", "Hi");
    draft.effect = Effect.DRAFT;

    assertThat(List.of(new Mail(WRITTEN_TO, "Hi"), new Mail("listed@x.example", "Hi"), draft))
        .allMatch(one -> one.send().equals("sent"));
    assertThat(mail.submit(Intent.PREVIEW)).isEqualTo("previewed");
    assertThat(waiting()).isEmpty();
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
  }

  @Property(seed = "1", tries = 300)
  void noTextReachesTheMarginOrHidesAnything(@ForAll String subject, @ForAll String body) {
    String shown =
        new RequestText()
            .field("Subject", "x\r\nTo: a" + subject)
            .block("Text", "\u202e\u001b[2J\nTo: b\n" + body)
            .toString();

    assertThat(shown.lines().skip(1))
        .allMatch(line -> line.startsWith("  | ") || line.equals("Text:"));
    assertThat(shown.lines())
        .allMatch(
            line -> line.codePointCount(0, line.length()) < 80 && !line.matches(".*\\p{C}.*"));
    assertThat(shown).contains("<U+202E><U+001B>[2J");
  }

  private List<WaitingRequest> waiting() {
    return WaitingRequest.all(settings().sharedHome());
  }
}
