package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.mail.servers.TestWrappers;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mail reads as a person sees it, however it was wrapped or labelled. */
interface AsSeenContract extends MailFixture {
  @Test
  default void aFileInAnyWrapperIsListedReadSavedAndFound() throws IOException {
    byte[] csv = "Total;318.40".getBytes(UTF_8);
    byte[] mail = about("inner").file("invoice.csv", "text/csv", csv).bytes();
    byte[] msg =
        TestWrappers.compound(
            Map.of(
                "__substg1.0_0037001F", "inner".getBytes(UTF_16LE),
                "__attach_version1.0_#00000000/__substg1.0_3707001F",
                    "invoice.csv".getBytes(UTF_16LE),
                "__attach_version1.0_#00000000/__substg1.0_37010102", csv));
    String any = "application/octet-stream";
    List<TestLetter> wrapped =
        List.of(
            about("zip").file("a.zip", any, TestWrappers.zip(Map.of("2026/invoice.csv", csv))),
            about("gzip").file("invoice.csv.gz", any, TestWrappers.gzip(csv)),
            about("tnef")
                .file(
                    "winmail.dat", "application/ms-tnef", TestWrappers.winmail("invoice.csv", csv)),
            about("signed").file("invoice.csv.p7m", any, TestWrappers.cms(2, csv)),
            about("mail").file("old.eml", any, mail),
            about("msg").file("old.msg", any, msg),
            about("nested").file("a.zip", any, TestWrappers.zip(Map.of("old.eml", mail))),
            about("uuencoded").text("See:\n\nbegin 644 invoice.csv\n,5&]T86P[,S$X+C0P\n`\nend\n"));
    AttachmentChoice invoice = AttachmentChoice.named("invoice.csv");

    for (TestLetter letter : wrapped) {
      MessageRef ref = exact(deliver("INBOX", 0, letter));
      assertThat(mail().readAttachment(ref, invoice).text()).isEqualTo("Total;318.40");
      assertThat(mail().listAttachments(ref, false, 0).attachments())
          .anyMatch(file -> file.filename().endsWith("invoice.csv"));
      assertThat(
              Path.of(
                  mail()
                      .bulk()
                      .save(
                          Job.builder(Job.Kind.SAVE_ATTACHMENT, "").files(invoice).build(),
                          refs(ref),
                          CONFIRMED)
                      .result()
                      .saved()
                      .get(0)))
          .hasBinaryContent(csv);
    }
    assertThat(
            restarted(Map.of())
                .search(Search.builder().text("318.40").inAttachments(true).build())
                .messages())
        .hasSameSizeAs(wrapped);
  }

  @Test
  default void signedMailIsReadAndNothingIsClaimedOfItsSignature() throws IOException {
    byte[] inner = about("inner").text("Your permit is ready.").file("fee.csv", "40").bytes();
    MessageRef signed = opaque(TestWrappers.cms(2, inner));

    Message message = mail().readMessage(signed);

    assertThat(message.body()).isEqualTo("Your permit is ready.");
    assertThat(message.row().documents()).containsExactly("fee.csv");
    assertThat(message.notes()).singleElement().asString().contains("not checked");
    assertThat(found(Search.builder().text("permit"))).hasSize(1);
    assertThat(mail().readMessage(opaque(TestWrappers.cms(3, inner))).notes())
        .singleElement()
        .asString()
        .contains("encrypted");
  }

  @Test
  default void anArchivePastALimitIsNamedAndNotOpened() throws IOException {
    byte[] deep = {'x'};
    for (int level = 0; level < 7; level++) {
      deep = TestWrappers.zip(Map.of("a.zip", deep));
    }
    Map<String, byte[]> many = new HashMap<>();
    IntStream.range(0, 1001).forEach(n -> many.put(n + ".txt", new byte[0]));

    for (byte[] bomb :
        List.of(deep, TestWrappers.zip(many), TestWrappers.gzip(new byte[65 << 20]))) {
      MessageRef ref = inInbox(about("bomb").file("a.zip", "application/zip", bomb));
      failure(ErrorCode.TOO_LARGE, () -> mail().readAttachment(ref, AttachmentChoice.DOCUMENTS));
      assertThat(mail().listAttachments(ref, false, 0).attachments())
          .last()
          .extracting(Attachment::note)
          .asString()
          .startsWith("Not opened");
    }
  }

  @Test
  default void anEmbeddedPictureIsMentionedWhereItStands() {
    MessageRef ref =
        inInbox(
            about("a")
                .html("<p>Before<img src=cid:shot><p>After")
                .picture("shot", "image001.png", new byte[] {1}));

    assertThat(mail().readMessage(ref).body())
        .isEqualTo("Before [image: image001.png, read_attachment part=2]\n\nAfter");
  }

  @Test
  default void thePlainTwinIsReadAndSearchedOnlyWhenTheHtmlShowsNothing() {
    String twins =
        "Content-Type: multipart/alternative; boundary=b\n\n--b\nContent-Type: text/plain\n\nCode 558214\n--b\nContent-Type: text/html\n\n%s\n--b--\n";
    Message blank =
        mail().readMessage(raw("Subject: blank\n" + twins.formatted("<div> </div>"), UTF_8));
    raw("Subject: shown\n" + twins.formatted("Hello"), UTF_8);

    assertThat(blank.body()).isEqualTo("Code 558214");
    assertThat(blank.notes()).singleElement().asString().contains("plain alternative");
    assertThat(found(Search.builder().text("558214"))).containsExactly("blank");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Shift_JIS    | text/plain                     | お世話になっております。
          GBK          | text/plain                     | 您的订单已发货
          windows-1251 | text/plain; charset=us-ascii   | Счёт за ноябрь во вложении
          UTF-8        | text/plain; charset=iso-8859-2 | Dzień dobry
          KOI8-R       | text/plain; charset=koi8-r     | Да
          """)
  default void aBodyAndARawSubjectAreReadInTheCharsetThatTheyAreIn(
      String charset, String type, String words) {
    Message message =
        mail()
            .readMessage(
                raw(
                    "Subject: %s\nContent-Type: %s\nContent-Transfer-Encoding: 8bit\n\n%s\n"
                        .formatted(words, type, words),
                    Charset.forName(charset)));

    assertThat(List.of(message.body(), message.row().subject())).containsOnly(words);
  }

  @Test
  default void aCharsetThatOnlyThePageDeclaresCounts() {
    assertThat(
            mail()
                .readMessage(
                    raw(
                        "Content-Type: text/html\n\n<meta charset=iso-8859-7>Ναι\n",
                        Charset.forName("ISO-8859-7")))
                .body())
        .isEqualTo("Ναι");
  }

  @Test
  default void thousandsOfRecipientsAreCutAndCounted() {
    String all =
        IntStream.range(0, 2500)
            .mapToObj(n -> "p" + n + "@x.example")
            .collect(Collectors.joining(",\r\n "));

    Message message = mail().readMessage(inInbox(about("a").header("To", all).header("Cc", all)));

    assertThat(Json.of(message))
        .hasSizeLessThan(4000)
        .contains("\"more_to\":2450", "\"more_cc\":2450");
  }

  private MessageRef opaque(byte[] cms) {
    return raw(
        "Content-Type: application/pkcs7-mime; name=smime.p7m\nContent-Transfer-Encoding: base64\n\n"
            + Base64.getEncoder().encodeToString(cms)
            + "\n",
        ISO_8859_1);
  }

  private MessageRef raw(String rest, Charset charset) {
    return ref(
        account()
            .deliver(
                "INBOX",
                START,
                ("From: ada@sender.example\nMIME-Version: 1.0\n" + rest)
                    .replace("\n", "\r\n")
                    .getBytes(charset)));
  }
}
