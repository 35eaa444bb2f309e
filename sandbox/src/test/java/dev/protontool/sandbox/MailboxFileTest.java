package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MailboxFileTest {
  private static final String MINIMAL =
      "{\"folder\":\"Folders/旅行\",\"arrived\":\"2026-07-01T14:00:00+02:00\",\"raw\":\"SGk=\"}";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aByteOrderMarkCrLfAndBlankLinesChangeNothing(Charset charset) throws IOException {
    String full =
        MINIMAL.replace(
            "}", ",\"labels\":[\"Labels/Work\"],\"flags\":[\"\\\\Seen\"],\"thread\":3}");
    List<SandboxMessage> messages =
        read("\uFEFF" + MINIMAL + "\r\n\r\n" + full + "\r\n \r\n", charset);
    assertThat(messages).hasSize(2);
    assertThat(messages.get(0).folder()).isEqualTo("Folders/旅行");
    assertThat(messages.get(0).arrived()).isEqualTo(BridgeFixture.NOON);
    assertThat(messages.get(0).raw()).asString(UTF_8).isEqualTo("Hi");
    assertThat(messages.get(1).labels()).containsExactly("Labels/Work");
    assertThat(messages.get(1).flags()).containsExactly("\\Seen");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          }        | ''              | not valid JSON
          {        | oops            | not valid JSON
          "raw"    | "body"          | "raw" is missing
          SGk=     | Subject: x      | base64
          +02:00   | ''              | with its offset
          Folders/ | ''              | is not a folder
          }        | ,"labels":"x"}  | must be a list
          }        | ,"flags":[" "]} | is not a flag
          """)
  void aBadLineIsNamedWithItsCause(String sound, String broken, String cause) {
    String text = MINIMAL + "\n\n" + MINIMAL.replace(sound, broken) + "\n" + MINIMAL;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(text, UTF_8))
        .withMessageContainingAll("line 3:", cause);
  }

  @Test
  void aMissingFileIsNamed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> MailboxFile.read(folder.resolve("absent.jsonl")))
        .withMessageContaining("absent.jsonl");
  }

  private List<SandboxMessage> read(String text, Charset charset) throws IOException {
    List<SandboxMessage> messages = new ArrayList<>();
    MailboxFile.read(Files.writeString(folder.resolve("account.jsonl"), text, charset))
        .forEach(messages::add);
    return messages;
  }
}
