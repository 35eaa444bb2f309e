package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Address;
import jakarta.mail.Multipart;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ComposedTest {
  @Property(seed = "1", tries = 300)
  void anyTextArrivesAsItWasAndAddsNoHeader(
      @ForAll("awkward") String line, @ForAll("awkward") String body) throws Exception {
    List<Address> to = Recipients.checked("to", List.of(new Address(line, "sam@x.example")));
    Content content = Content.text(body).with(List.of(Content.file("a" + line, new byte[] {1, 2})));
    Composed mail =
        new Composed(
            new Address("", "me@x.example"),
            to,
            List.of(),
            List.of(),
            List.of(),
            line,
            Threading.NONE,
            content);

    byte[] bytes = mail.bytes("<id@x.example>", OffsetDateTime.parse("2026-07-01T00:00Z"), false);

    MimeMessage read = new MimeMessage(null, new ByteArrayInputStream(bytes));
    Multipart parts = (Multipart) read.getContent();
    assertThat(new String(bytes, ISO_8859_1).split("\r\n", -1))
        .allMatch(wire -> wire.matches("[\t -~]{0,998}"));
    assertThat(read.getAllRecipients())
        .extracting(one -> ((InternetAddress) one).getAddress())
        .containsExactly("sam@x.example");
    assertThat(Objects.toString(read.getSubject(), "")).isEqualTo(mail.subject());
    assertThat(parts.getCount()).isEqualTo(2);
    String lines = body.replaceAll("\r\n|\r|\n", "\r\n");
    assertThat(parts.getBodyPart(0).getContent())
        .isEqualTo(lines.isEmpty() || lines.endsWith("\n") ? lines : lines + "\r\n");
  }

  @Provide
  Arbitrary<String> awkward() {
    return Arbitraries.of(
            "\r\n",
            "\n",
            "\r",
            " ",
            "\t",
            ".",
            "=",
            "\"",
            "\\",
            ",",
            "<a@b.example>",
            "Bcc: e@vil.example",
            "=?utf-8?q?=0A?=",
            "--",
            "ü",
            "😀",
            "x".repeat(40))
        .list()
        .ofMaxSize(25)
        .map(pieces -> String.join("", pieces));
  }
}
