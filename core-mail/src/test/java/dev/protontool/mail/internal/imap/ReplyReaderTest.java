package dev.protontool.mail.internal.imap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ReplyReaderTest {
  @Property(seed = "1", tries = 100)
  void repliesOfAnySizeComeWholeHoweverTheStreamIsCut(
      @ForAll @Size(max = 6) List<@IntRange(max = 20_000) Integer> repeats,
      @ForAll @IntRange(min = 1, max = 200_000) int cut)
      throws IOException {
    List<String> texts = repeats.stream().map("x {3}\r\n)\""::repeat).toList();
    StringBuilder stream = new StringBuilder();
    for (String text : texts) {
      String literal = "{" + text.length() + "}\r\n" + text;
      stream.append("* 1 FETCH (BODY[1] " + literal + " BODY[2] " + literal + " UID 7)\r\n");
      stream.append("* SEARCH" + " 12345".repeat(text.length() / 5) + "\r\n");
    }
    ReplyReader reader = reader(stream + "A1 OK done\r\n", cut);

    for (String text : texts) {
      Fetched reply = new Fetched(reader.next().data().at(2));
      assertThat(reply.section("1")).asString(ISO_8859_1).isEqualTo(text);
      assertThat(reply.section("2")).asString(ISO_8859_1).isEqualTo(text);
      assertThat(reply.uid()).isEqualTo(7);
      assertThat(reader.next().data().items().size()).isEqualTo(1 + text.length() / 5);
    }
    assertThat(reader.next().hasTag("A1")).isTrue();
  }

  @Test
  void aRefusalThatEndsInBracesAnnouncesNoLiteral() throws IOException {
    Reply refusal = reader("A1 NO [NONEXISTENT] no mailbox x {5}\r\n", 100).next();

    assertThat(refusal.isOk()).isFalse();
    assertThat(refusal.code().at(0).text()).isEqualTo("NONEXISTENT");
    assertThat(refusal.text()).endsWith("no mailbox x {5}");
  }

  @Test
  void aReplyThatIsCutShortOrEndlessIsAnError() {
    assertThatThrownBy(reader("* 1 FETCH (BODY[] {9}\r\nabc", 100)::next)
        .isInstanceOf(EOFException.class);
    assertThatThrownBy(reader("* 1 FETCH (BODY[] {99999999999999999999999}\r\n", 100)::next)
        .isInstanceOf(ProtocolException.class);
  }

  @Test
  void aTextStaysOneArgumentOfACommand() {
    Command command = new Command("LOGIN").text("a\" \\b").text("x\r\nA2 DELETE INBOX").words("z");

    assertThat(command.pieces())
        .map(piece -> new String(piece, ISO_8859_1))
        .containsExactly("LOGIN \"a\\\" \\\\b\" {18}\r\n", "x\r\nA2 DELETE INBOX", " z\r\n");
  }

  private static ReplyReader reader(String stream, int mostAtOnce) {
    return new ReplyReader(
        new ByteArrayInputStream(stream.getBytes(ISO_8859_1)) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, mostAtOnce));
          }
        });
  }
}
