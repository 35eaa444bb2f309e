package dev.protontool.safety.shared.secrets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BareTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hunter2!x|hun          \u200b ter2!x",
        "pässwört🔑|pa\u0308sswo\u0308rt🔑",
        "it´s-a-secret|it´s-a-secret",
        "password|𝐩𝐚𝐬𝐬\udb40\udc41𝐰𝐨𝐫𝐝",
        "각각|\u1100\u1161\u11a8\u1100\u1161\u11a8"
      })
  void aSecretIsWholeInSomePieceWhereverTheTextIsCut(String secret, String spelled) {
    String bare = BareText.forms(secret).reduce((raw, normalised) -> normalised).orElseThrow();
    String text = "x".repeat(200) + spelled + "x".repeat(200);
    for (int most = 1; most < 30; most++) {
      assertThat(
              BareText.anyPiece(inSips(text, most), bare.length(), piece -> piece.contains(bare)))
          .as("%d chars at a time", most)
          .isTrue();
    }
  }

  private static Reader inSips(String text, int most) {
    return new StringReader(text) {
      @Override
      public int read(char[] into, int from, int room) throws IOException {
        return super.read(into, from, Math.min(room, most));
      }
    };
  }
}
