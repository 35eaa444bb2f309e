package dev.protontool.mail.internal.rtf;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.mime.BodyText;
import dev.protontool.mail.internal.model.PlainText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RtfTest {
  @Test
  void rtfHasCodePagesAndMayOnlyWrapAPage() {
    String russian =
        "{\\rtf1\\ansi\\ansicpg1251{\\fonttbl{\\f0 Arial;}{\\f1\\fcharset128 Mincho;}}\\'c4\\'e0 {\\f1\\'93\\'8c}\\u8364? <b>}";
    String wrapped =
        "{\\rtf1\\ansi\\fromhtml1{\\*\\htmltag <p>}\\htmlrtf {\\b x}\\htmlrtf0 Seen{\\*\\htmltag <i hidden>}X{\\*\\htmltag </i></p>}}";

    assertThat(read("a.doc", russian.getBytes(UTF_8)).text()).isEqualTo("Да 東€ <b>");
    String ticked =
        "{\\rtf1{\\field{\\*\\fldinst FORMCHECKBOX{\\*\\formfield{\\fftype1\\ffres25\\ffdefres1}}}{\\fldrslt}} Yes}";
    assertThat(read("a.rtf", ticked.getBytes(UTF_8)).text()).isEqualTo("☒ Yes");
    assertThat(read("a.rtf", wrapped.getBytes(UTF_8)).text()).isEqualTo("Seen");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Rent{\\*\\atnid K}{\\*\\atnauthor Kim}{\\*\\annotation{\\*\\atnref 1}Too\\par dear}. | Rent [comment by Kim: Too dear].
          Rent{\\footnote Net}.                                                     | Rent [note: Net].
          {\\*\\do\\dptxbx{\\dptxbxtext In a box}}                                  | In a box
          {\\field{\\*\\fldinst FORMDROPDOWN{\\*\\formfield\\ffres1{\\*\\ffl Tea}{\\*\\ffl Milk}}}} | Milk
          {\\field{\\*\\fldinst EQ \\\\o\\\\ad(\\\\s\\\\up 9(to-kyo),Tokyo)}{\\fldrslt}} | Tokyo
          {\\*\\generator Writer;}{\\*\\ftnsep\\par}Rent                            | Rent
          """)
  void whatStandsBesideTheTextIsRead(String content, String shown) {
    assertThat(BodyText.ofRtf(("{\\rtf1 " + content + "}").getBytes(ISO_8859_1)))
        .isEqualTo(new PlainText(shown, false));
  }

  @Test
  void theTextEndsWhereTheDocumentDoes() {
    assertThat(BodyText.ofRtf("{\\rtf1 4471}\0\u00FF\\par f0".getBytes(ISO_8859_1)))
        .isEqualTo(new PlainText("4471", false));
  }

  @Test
  void paragraphsThatAreNotReadAreNamed() {
    PlainText found =
        BodyText.ofRtf(
            "{\\rtf1 Rent{\\*\\novelty Some words\\par}} More words.\\par}".getBytes(ISO_8859_1));

    assertThat(found.text()).isEqualTo("Rent");
    assertThat(found.notes()).containsExactly("Not read: 1 stray passage, 1 unknown element.");
  }
}
