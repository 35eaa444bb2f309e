package dev.protontool.safety.shared.outgoing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleasedSecretsTest extends OutgoingFixture {
  @BeforeEach
  void askNobody() {
    environment.put("PROTON_APPROVAL", "off");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hunter2!x|hunter2!x",
        "hunter2!x|It is:hunter2!x.",
        "hunter2!x|hun\u200bter2 !x",
        "hunter2!x|hun\ufe0fte\u034fr2\u3164!x",
        "hunter2!a|hunter2!a\u0301",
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
  void mailIsSearchedAgainAfterAYesOnlyIfAnotherSecretWasReadMeanwhile() {
    release("another secret");
    approver =
        Approver.of(
            question -> {
              if (question.text().contains("hunter2!x")) {
                release("hunter2!x");
              }
              return CompletableFuture.completedFuture(Approver.Answer.YES);
            });
    environment.put("PROTON_APPROVAL", "all");
    Mail harmless = new Mail("sam@x.example", "Hello");

    assertThat(harmless.send()).isEqualTo("sent");
    assertThat(harmless.searches).isOne();
    refusal(ErrorCode.SECRET_IN_MESSAGE, new Mail("sam@x.example", "hunter2!x")::send);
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
        .containsPattern("\"digest\":\"[\\w-]{12}\"");
  }

  @Test
  void anUnreadableFileStopsBothReadingAndMailing() throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("home")).resolve("released.json"), "{");

    refusal(ErrorCode.FAILED, () -> release("hunter2!x"));
    refusal(ErrorCode.FAILED, new Mail("sam@x.example", "Hi")::send);
  }

  @ParameterizedTest
  @ValueSource(strings = {"correct horse+battery?>>~", "pässwört ①鍵🔑", "12345678"})
  void anEncodedOneIsFoundWhereverItStarts(String secret) {
    release(secret);
    for (String before : List.of("", "a", "ab", "user:")) {
      byte[] bytes = (before + secret + " and more").getBytes(UTF_8);
      String base64 = Base64.getEncoder().encodeToString(bytes);
      for (String encoded :
          List.of(
              base64,
              Base64.getUrlEncoder()
                  .withoutPadding()
                  .encodeToString((before + secret).getBytes(UTF_8)),
              base64.replaceAll(".{8}", "$0\n> "),
              URLEncoder.encode(base64, UTF_8),
              HexFormat.of().formatHex(bytes),
              HexFormat.ofDelimiter(":").withUpperCase().formatHex(bytes),
              HexFormat.ofDelimiter(" ").withPrefix("0x").formatHex(bytes),
              HexFormat.of().withPrefix("%").formatHex(bytes),
              URLEncoder.encode(before + secret, UTF_8),
              URLEncoder.encode(before + secret, UTF_8).replace("+", "%20"))) {
        refusal(
            ErrorCode.SECRET_IN_MESSAGE,
            new Mail("sam@x.example", "see " + before + encoded + " face")::send);
      }
    }
    String other = Base64.getEncoder().encodeToString(secret.substring(1).getBytes(UTF_8));
    assertThat(new Mail("sam@x.example", other + " 100%").send()).isEqualTo("sent");
  }

  @Test
  void theRecordAloneCannotTestAGuess() throws IOException {
    release("hunter2!x");
    Path stolen = Files.createDirectory(folder.resolve("stolen"));
    Files.copy(folder.resolve("home/released.json"), stolen.resolve("released.json"));
    ReleasedSecrets thief = new ReleasedSecrets(new PrivateFolder(stolen), clock);
    Supplier<Stream<Reader>> guess = () -> Stream.of(new StringReader("hunter2!x"));

    assertThat(thief.anyIn(guess)).isFalse();
    Files.copy(folder.resolve("home/released-key.json"), stolen.resolve("released-key.json"));
    assertThat(thief.anyIn(guess)).isTrue();
  }
}
