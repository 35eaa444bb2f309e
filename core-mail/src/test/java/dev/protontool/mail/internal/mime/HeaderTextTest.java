package dev.protontool.mail.internal.mime;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          =?utf-8?q?Gr=C3?= =?UTF-8?Q?=BC=C3=9Fe?=       | Grüße
          Re:=?iso-8859-1?q?=8040 f=FCr_dich?=!          | Re:€40 für dich!
          =?us-ascii?q?K=C3=B6ln?=                       | Köln
          =?utf-8?q?K=F6ln?=                             | Köln
          =?nonsense?b?S8O2bG4?=                         | Köln
          =?utf-8*de?q?Ko=CC=88ln?=                      | Köln
          =?ks_c_5601-1987?b?jGM=?=                      | 똠
          =?gb2312?b?6UY=?=                              | 镕
          =?big5?b?pKSk5Q==?=                            | 中文
          =?euc-jp?q?=AD=A1?=                            | ①
          =?utf-7?q?K+APY-ln_1+-1?=                      | Köln 1+1
          =?koi8-r?q?=E4=C1?= and =?utf-8?q?b?=          | Да and b
          =?utf-8?q?a=0D=0ABcc:_b=1B=E2=80=AE?=          | a Bcc: b
          1 =? 2                                         | 1 =? 2
          """)
  void encodedWordsAreReadAsTheSenderMeantThem(String wire, String text) {
    assertThat(HeaderText.decode(wire)).isEqualTo(text);
  }

  @Test
  void rawBytesAreUtf8OrElseWestern() {
    assertThat(HeaderText.decode(new String("Grüße\r\n 東京".getBytes(UTF_8), ISO_8859_1)))
        .isEqualTo("Grüße 東京");
    assertThat(HeaderText.decode(" Grüße \u0080 ")).isEqualTo("Grüße €");
  }

  @Property(seed = "1", tries = 300)
  void textSurvivesBeingSplitIntoWordsAtAnyByte(
      @ForAll @Chars({'a', '=', '?', 'ü', 'я', '請'}) String text,
      @ForAll @IntRange(min = 1, max = 9) int size) {
    byte[] bytes = text.getBytes(UTF_8);
    StringBuilder wire = new StringBuilder();
    for (int at = 0; at < bytes.length; at += size) {
      byte[] piece = Arrays.copyOfRange(bytes, at, Math.min(bytes.length, at + size));
      wire.append("\r\n =?utf-8?b?").append(Base64.getEncoder().encodeToString(piece)).append("?=");
    }
    assertThat(HeaderText.decode(wire.toString())).isEqualTo(text);
  }

  @Property(seed = "2", tries = 500)
  void anyHeaderGivesOneLineWithoutControlCharacters(@ForAll("scraps") String wire) {
    assertThat(HeaderText.decode(wire)).doesNotContainPattern("\\p{Cc}");
    assertThat(Addresses.parse(wire).toString()).doesNotContainPattern("\\p{Cc}");
    assertThat(MessageIds.in(wire)).allMatch(id -> id.matches("<[^\\s<>]+>"));
    assertThat(MailDates.parse(wire)).isNull();
  }

  @Provide
  Arbitrary<String> scraps() {
    List<String> scraps =
        List.of(
            "=?utf-8?q?",
            "=?utf-7?b?",
            "?=",
            "=0A",
            "=",
            "\r\n",
            "\0",
            "\u001B$B",
            "ÿþ",
            "Ã",
            "<",
            ">",
            "\"",
            "\\",
            "(",
            ")",
            ",",
            ":",
            ";",
            "@",
            " ",
            "a",
            "12");
    return Arbitraries.of(scraps).list().ofMaxSize(30).map(list -> String.join("", list));
  }
}
