package dev.protontool.safety.internal.outgoing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.internal.gate.Effect;
import dev.protontool.safety.internal.secrets.ReleasedSecrets;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReleasedSecretsTest extends OutgoingFixture {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hunter2!x|hunter2!x",
        "hunter2!x|It is:hunter2!x.",
        "hunter2!x|hun\u200bter2 !x",
        "4111111111111111|4111 1111 1111 1111",
        "pässwört-鍵🔑|pa\u0308sswo\u0308rt-鍵🔑",
        "'BEGIN\nabc\ndef\n'|'BEGIN\r\nabc\r\ndef'"
      })
  void mailOrADraftThatHoldsOneIsRefusedInEveryProfile(String secret, String text) {
    release("another secret");
    release(secret);
    environment.put("PROTON_PROFILE", "work");
    Mail draft = new Mail("sam@x.example", text);
    draft.effect = Effect.DRAFT;

    refusal(
        ErrorCode.SECRET_IN_MESSAGE, new Mail("sam@x.example", "x".repeat(100_000) + text)::send);
    refusal(ErrorCode.SECRET_IN_MESSAGE, draft::send);
    assertThat(new Mail("sam@x.example", secret.substring(1)).send()).isEqualTo("sent");
  }

  @Test
  void shortOnesAreNotKeptAndTheRestForADay() {
    release("1234567");
    release("12345678x");
    assertThat(new Mail("sam@x.example", "1234567").send()).isEqualTo("sent");
    clock.advance(Duration.ofHours(23));
    refusal(ErrorCode.SECRET_IN_MESSAGE, new Mail("sam@x.example", "12345678x")::send);

    clock.advance(Duration.ofHours(1));

    assertThat(new Mail("sam@x.example", "12345678x").send()).isEqualTo("sent");
    assertThat(folder.resolve("home/released.json")).content(UTF_8).contains("\"prints\":[]");
  }

  @Test
  void neitherTheFileNorTheLogNorTheRefusalHoldsIt() {
    release("hunter2!x");
    Mail mail = new Mail("sam@x.example", "hunter2!x");
    mail.sender = "someone@else.example";

    assertThat(refusal(ErrorCode.SECRET_IN_MESSAGE, mail::send)).doesNotContain("hunter2");
    assertThat(folder.resolve("home/audit.log"))
        .content(UTF_8)
        .contains("secret_in_message")
        .doesNotContain("hunter2");
    assertThat(folder.resolve("home/released.json"))
        .content(UTF_8)
        .doesNotContain("hunter2")
        .containsPattern("\"digest\":\"[\\w-]{4}\"");
  }

  @Test
  void anUnreadableFileStopsBothReadingAndMailing() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("home")).resolve("released.json"), "{");

    refusal(ErrorCode.FAILED, () -> release("hunter2!x"));
    refusal(ErrorCode.FAILED, new Mail("sam@x.example", "Hi")::send);
  }

  private void release(String secret) {
    new ReleasedSecrets(settings().sharedHome(), clock).remember(new Secret(secret));
  }
}
