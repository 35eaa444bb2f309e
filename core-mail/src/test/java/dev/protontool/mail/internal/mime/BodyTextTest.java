package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BodyTextTest {
  @Test
  void everySampleGivesItsSubjectBodyAndDocuments() throws IOException {
    JsonNode samples = new ObjectMapper().readTree(sample("expected.json"));
    assertThat(samples).isNotEmpty();
    for (Map.Entry<String, JsonNode> entry : samples.properties()) {
      JsonNode expected = entry.getValue();
      RawMessage message = new RawMessage(sample(entry.getKey()));
      Layout layout = Layouts.of(message.root());
      String body = BodyText.of(message).text();
      expected.path("body_has").forEach(text -> assertThat(body).contains(text.asText()));
      expected.path("body_lacks").forEach(text -> assertThat(body).doesNotContain(text.asText()));
      assertThat(layout.documentNames())
          .isEqualTo(expected.path("documents").valueStream().map(JsonNode::asText).toList());
      if (expected.has("subject")) {
        assertThat(HeaderText.decode(message.headers().wireValue("Subject")))
            .isEqualTo(expected.get("subject").asText());
      }
    }
  }

  @Test
  void damagedTransferEncodingsGiveWhatCanBeRead() {
    assertThat(body("Content-Transfer-Encoding: base64", "YQ==\r\nY*mM=\r\nZA").text())
        .isEqualTo("abcd");
    assertThat(body("Content-Transfer-Encoding: Quoted-Printable", "1=2 a= \r\nb=c3=bc=").text())
        .isEqualTo("1=2 abü");
    assertThat(body("Content-Transfer-Encoding: x-uuencode", "begin 644 a\n#86)C\n`\nend\n").text())
        .isEqualTo("abc");
    assertThat(body("Content-Transfer-Encoding: plain", "a\r\nb\rc").text()).isEqualTo("a\nb\nc");
  }

  @Test
  void flowedLinesAreJoinedWithinTheirQuote() {
    String flowed = "Content-Type: text/plain; format=flowed";
    assertThat(body(flowed, "> one \r\n> two \r\nthree \r\nfour\r\n-- \r\nAda").text())
        .isEqualTo("> one two \nthree four\n-- \nAda");
    assertThat(body(flowed + "; delsp=yes", "請求 \r\n書").text()).isEqualTo("請求書");
  }

  @Test
  void invisibleCharactersAreLeftOutAndFlagged() {
    String tags = Character.toString(0xE0041) + Character.toString(0xE0101);
    assertThat(body("X: y", "p\u200Ba\u200Dy\u202E" + tags + "\u001B\uFE01!"))
        .isEqualTo(new PlainText("pay!", true));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "می\u200Cخواهم",
        "क्\u200Dष",
        "👩\u200D💻 ❤\uFE0F\u200D🔥 1\uFE0F\u20E3",
        "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F"
      })
  void joinersStayWhereWritingNeedsThem(String text) {
    assertThat(body("X: y", "\uFEFF" + text)).isEqualTo(new PlainText(text, false));
  }

  private static PlainText body(String header, String content) {
    RawMessage message = new RawMessage((header + "\r\n\r\n" + content).getBytes(UTF_8));
    return BodyText.of(message);
  }

  private static byte[] sample(String name) throws IOException {
    try (InputStream in = BodyTextTest.class.getResourceAsStream("/samples/" + name)) {
      return in.readAllBytes();
    }
  }
}
