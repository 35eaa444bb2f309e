package dev.protontool.mail.internal.store.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.shared.text.Folding;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingTest {
  @ParameterizedTest
  @CsvSource({
    "Straße,STRASSE",
    "STRAẞE,strasse",
    "ΟΔΟΣ,οδος",
    "İSTANBUL,istanbul",
    "ｲﾝﾎﾞｲｽ,インボイス",
    "ＡＢＣ１,abc1",
    "cafe\u0301,CAFÉ",
    "in\u00advoice,invoice",
    "Sam’s,sam's",
    "山田\u3000太郎,山田太郎",
    "a\u00a0 b,a b"
  })
  void spellingsThatReadAlikeFoldAlike(String one, String other) {
    assertThat(Folding.of(one)).isEqualTo(Folding.of(other));
  }

  @ParameterizedTest
  @CsvSource({
    "Müller,muller",
    "Łódź,lodz",
    "Søren,soren",
    "Nguyễn,nguyen",
    "Αθήνα,αθηνα",
    "ёлка,елка",
    "مُحَمَّد,محمد",
    "שָׁלוֹם,שלום"
  })
  void aSearchIgnoresAccents(String written, String typed) {
    assertThat(Folding.loosely(written)).isEqualTo(Folding.loosely(typed));
  }

  @ParameterizedTest
  @CsvSource({"がき,かき", "パン,ハン", "мой,мои", "कुल,कल", "ไม่,ไม", "간,가"})
  void butNoMarkThatMakesAnotherLetter(String one, String other) {
    assertThat(Folding.loosely(one)).isNotEqualTo(Folding.loosely(other));
  }

  @Test
  void inNamesAccentsAndSpacesBetweenWordsStillCount() {
    assertThat(Folding.of("schön")).isNotEqualTo(Folding.of("schon"));
    assertThat(Folding.of(" An\r\nother ")).isEqualTo("an other");
  }

  @Property(seed = "1", tries = 300)
  void aSignatureNeverRulesOutWhatTheTextHolds(
      @ForAll String text,
      @ForAll @IntRange(max = 300) int from,
      @ForAll @IntRange(max = 12) int length) {
    int start = Math.min(from, text.length());
    String phrase = text.substring(start, Math.min(text.length(), start + length));

    assertThat(Signature.of(text).mayHold(new Signature.Probe(phrase))).isTrue();
  }

  @Test
  void aSignatureIsSmallAndRulesOutMostOtherPhrases() {
    String text =
        IntStream.range(0, 400).mapToObj(n -> "word" + n * 7919).collect(Collectors.joining(" "));
    Signature signature = Signature.of(text);

    assertThat(signature.bytes()).isLessThan(text.length() / 3);
    assertThat(
            IntStream.range(0, 1000)
                .filter(n -> signature.mayHold(new Signature.Probe("absent" + n))))
        .hasSizeLessThan(20);
    assertThat(signature.mayHold(new Signature.Probe("会議"))).isFalse();
  }
}
