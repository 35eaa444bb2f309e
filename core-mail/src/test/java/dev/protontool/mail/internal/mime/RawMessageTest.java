package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.safety.ToolException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RawMessageTest {
  private static final String MIXED = "Content-Type: multipart/mixed; boundary=b\r\n\r\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\u00EF\u00BB\u00BF" + MIXED + "--b\r\n\r\nHello\r\n--b--",
        MIXED + "Skipped\n--b\n\nHello\n--b--\nSkipped",
        MIXED + "--b\r\n\r\nHello",
        MIXED + "Hello",
        "Content-Type: multipart/mixed; boundary=\"=?utf-8?q?b?=\"\n\n--=?utf-8?q?b?=\n\nHello",
        "Content-Type: multipart/mixed\r\n\r\nHello",
        MIXED + "--b\nContent-Type: multipart/mixed; boundary=b-2\n\n--b-2\n\nHello\n--b-2--\n--b--"
      })
  void theTextIsFoundHoweverTheMessageWasSavedOrCut(String wire) {
    assertThat(BodyText.of(new RawMessage(wire.getBytes(ISO_8859_1))).text()).isEqualTo("Hello");
  }

  @Test
  void aNameThatIsSplitAtASpaceKeepsIt() {
    assertThat(new RawMessage("Content-Type: a/b; name*0 = May; name*1= \" 5.pdf\" ").root().name())
        .isEqualTo("May 5.pdf");
  }

  @Test
  void theOnlyLimitsAreThoseOfTheLayout() {
    String part = "--b\r\n" + "A: b\r\n".repeat(20) + "\r\nHello\r\n";

    assertThat(new RawMessage(MIXED + part.repeat(Layout.MAX_PARTS - 1)).root().children())
        .hasSize(Layout.MAX_PARTS - 1);
    assertThatThrownBy(() -> new RawMessage(MIXED + part.repeat(Layout.MAX_PARTS)))
        .isInstanceOf(ToolException.class);
    assertThat(
            new RawMessage("A: b\r\n".repeat(20_000) + "To: a\r\n" + " b\r\n".repeat(300_000))
                .headers()
                .wireValue("To"))
        .hasSize(600_001);
  }

  @Property(seed = "1", tries = 500)
  void anyBytesGiveAMessage(@ForAll("scraps") String wire) {
    assertThat(BodyText.of(new RawMessage(wire.getBytes(ISO_8859_1))).text()).doesNotContain("\r");
  }

  @Provide
  Arbitrary<String> scraps() {
    String all =
        MIXED
            + "¦\r\n--b\r\n¦\r\n--b--¦\r\n¦\n¦\r¦Content-Type:¦multipart/mixed;¦message/rfc822¦boundary=¦b"
            + "¦name*¦*0*¦=¦\"¦(¦;¦'¦%¦utf-8¦ ¦\u00FF¦\0¦=?a b?b?¦=?utf-8?q?¦?=¦:¦Content-Length:¦/"
            + "¦Content-Transfer-Encoding: base64\r\n";
    return Arbitraries.of(List.of(all.split("¦")))
        .list()
        .ofMaxSize(25)
        .map(list -> String.join("", list));
  }
}
