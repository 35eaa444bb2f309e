package dev.protontool.mail.internal.store.envelope;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.imap.Token;
import dev.protontool.mail.internal.model.Envelope;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What is decoded late must not fail then, since only a failure on arrival skips one message. */
class EnvelopeReaderTest {
  private static final String TEXT = "(\"text\" \"plain\" NIL NIL NIL \"7bit\" 5 1)";
  private static final List<String> WORDS =
      List.of(
          """
          ( ( ) ) NIL 7 "" text html message rfc822 alternative related image base64 x-uue \
          attachment charset name name* name*0* name*1 name*99999999999 filename* utf-7''+ \
          utf-8''%ff%z ' =?utf-7?q?+2AA?= =?x?b?=?= =?iso-2022-cn?q?=1b?= Re: \u00ff\u00fe a.pdf"""
              .split(" ", -1));

  @Test
  void noDescriptionFailsAfterItWasRead() {
    Random random = new Random(1);
    int files = 0;
    for (int i = 0; i < 3000; i++) {
      String leaf = "(%s %s (%s) NIL NIL %s 9 NIL (%s (%s)) %s)";
      String part =
          leaf.formatted(
              words(random, 1),
              words(random, 1),
              words(random, 4),
              words(random, 1),
              words(random, 1),
              words(random, 4),
              words(random, 6));
      Envelope envelope = read(words(random, 4), "(" + TEXT + part + words(random, 2) + ")");

      assertThat(envelope.foldedSubject()).endsWith(envelope.topic());
      files += envelope.layout().files().size();
    }
    assertThat(files).isPositive();
  }

  @Test
  void aStructurePastTheLimitsCostsOnlyItsLayout() {
    assertThat(read("", nested(50)).layout().body()).hasSize(1);
    assertThat(read("Deep", nested(51)))
        .matches(Envelope::isTooComplex)
        .extracting(Envelope::subject, Envelope::documentNames)
        .containsExactly("Deep", List.of());
    assertThatThrownBy(read("", "(" + TEXT.repeat(100_000) + " mixed)")::layout)
        .hasMessageContaining("2000 parts");
  }

  @Test
  void packingLosesNothingButBoundaries() {
    String leaf = "(\"image\" \"png\" (\"name\" %s) NIL NIL \"base64\" 0012345)";
    for (String name : List.of("\"boundary\"", "{9}\r\n1 22 333x", "{3}\r\n1\0002", "\"\u00e9\"")) {
      String parts = TEXT + leaf.formatted(name) + " \"mixed\" ";
      for (int length : List.of(0, 254, 255, 256, 510, 70_000)) {
        Envelope envelope = read("s".repeat(length), "(" + parts + "(\"boundary\" \"b1\") NIL)");

        assertThat(envelope.wireSubject()).hasSize(length);
        assertThat(envelope.wireStructure()).isEqualTo(parts + "() NIL");
      }
    }
  }

  private static String nested(int depth) {
    return "(".repeat(depth) + TEXT + " mixed)".repeat(depth);
  }

  private static String words(Random random, int count) {
    return random
        .ints(count, 0, WORDS.size())
        .mapToObj(WORDS::get)
        .collect(Collectors.joining(" "));
  }

  private static Envelope read(String subject, String structure) {
    String literal = "{" + subject.length() + "}\r\n" + subject;
    return new EnvelopeReader()
        .read(
            new Fetched(Token.listOf("ENVELOPE (NIL " + literal + ") BODYSTRUCTURE " + structure)));
  }
}
