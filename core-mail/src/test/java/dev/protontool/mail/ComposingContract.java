package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount;
import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import jakarta.mail.internet.InternetAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a recipient gets, read from the delivered bytes. */
interface ComposingContract extends MailFixture {
  Map<String, String> LETTERHEAD =
      Map.of("PROTON_FROM_NAME", "Zoë Ångström", "PROTON_SIGNATURE", "Zoë\\nAcme Ltd\n");
  List<String> SAM = List.of("sam@other.example");

  @Test
  default void mailHasTheOwnersNameAndSignatureAndNoNameOfTheCallers() throws Exception {
    restarted(LETTERHEAD)
        .send(
            Letter.builder()
                .to(SAM)
                .fromAddress("The Bank <" + owner() + ">")
                .body("Hello")
                .build(),
            Route.SEND,
            CONFIRMED);

    Delivered sent = Delivered.by(account());
    assertThat(((InternetAddress) sent.message().getFrom()[0]).getPersonal())
        .isEqualTo("Zoë Ångström");
    assertThat(sent.message().getHeader("From")[0]).containsOnlyOnce("=?");
    assertThat(sent.text("text/plain")).isEqualTo("Hello\n\n-- \nZoë\nAcme Ltd\n");
  }

  @Test
  default void markdownIsHtmlThatFetchesAndHidesNothing() throws Exception {
    String body =
        "**Hi** <script>x</script>\n[here](https://a.example/1 \"unseen\") ![logo](https://b.example/2.png) [](https://c.example/3) [js](javascript:x)\n\n```unseen\ncode\n```";
    Letter letter = Letter.builder().to(SAM).body(body).format(Format.MARKDOWN).build();

    String shown = mail().send(letter, Route.SEND, PREVIEW).preview().mail().body();
    mail().send(letter, Route.SEND, CONFIRMED);

    Delivered sent = Delivered.by(account());
    assertThat(sent.message().isMimeType("multipart/alternative")).isTrue();
    assertThat(sent.text("text/html"))
        .contains("<strong>Hi</strong> &lt;script&gt;")
        .doesNotContain("<img", "unseen", "href=\"javascript");
    assertThat(sent.text("text/plain"))
        .isEqualTo(shown + "\n")
        .isEqualTo(
            "Hi <script>x</script>\nhere <https://a.example/1> logo <https://b.example/2.png> https://c.example/3 js (javascript:x)\n\ncode\n");
  }

  @Test
  default void receivedFilesAreAttachedWithoutBeingSavedAndToldApart() throws Exception {
    String folder = account().folder("2026");
    long first =
        deliver(folder, 0, about("a").file("invoice.csv", "1").file("terms.csv", "x")).uid();
    long second = deliver(folder, 60 * 24, about("b").file("invoice.csv", "2")).uid();

    mail()
        .send(
            Letter.builder()
                .to(SAM)
                .attachFrom(List.of(folder + "/" + first + "/invoice.csv", folder + "/" + second))
                .build(),
            Route.SEND,
            CONFIRMED);

    Delivered sent = Delivered.by(account());
    assertThat(sent.fileNames())
        .containsExactly("2026-07-01 invoice.csv", "2026-07-02 invoice.csv");
    assertThat(sent.parts().get(2).getInputStream()).hasContent("2");
    assertThat(home().resolve("attachments")).doesNotExist();
    failure(
        ErrorCode.BAD_ARGUMENT,
        () ->
            mail()
                .createDraft(
                    Letter.builder().attachFrom(List.of("invoice.csv")).build(), CONFIRMED));
  }

  @Test
  default void aForwardKeepsHtmlPicturesAndFilesAndItsStylesCannotHideTheNote() throws Exception {
    byte[] picture = {1, 2, 3};
    MessageRef original =
        exact(
            deliver(
                "INBOX",
                0,
                about("WG: Lease")
                    .html(
                        "<style>p{display:none}</style><b onclick=x>Look</b><img src=cid:s1><script>x</script>")
                    .picture("s1", "image001.png", picture)
                    .file("a.csv", "1")));

    mail().forward(ForwardRequest.of(original, SAM).note("My note").build(), Route.SEND, CONFIRMED);

    Delivered sent = Delivered.by(account());
    assertThat(sent.message().getSubject()).isEqualTo("WG: Lease");
    assertThat(sent.text("text/html"))
        .contains("<b>Look</b><img src=\"cid:s1\">")
        .doesNotContain("script");
    assertThat(sent.text("text/plain"))
        .startsWith("My note\n\n---------- Forwarded message")
        .endsWith("Look\n");
    assertThat(sent.fileNames()).containsExactly("image001.png", "a.csv");
    assertThat(sent.part("image/png").getHeader("Content-ID")).containsExactly("<s1>");
    assertThat(sent.part("image/png").getInputStream()).hasBinaryContent(picture);
  }

  @Test
  default void aMessageIsAttachedItselfWithoutItsBlindCopies() throws Exception {
    MessageRef own =
        exact(
            deliver(
                "Sent",
                0,
                about("Offer")
                    .from("Me", owner())
                    .header("Bcc", "quiet@other.example")
                    .text("Inner words")));

    mail().forward(ForwardRequest.of(own, SAM).asAttachment(true).build(), Route.SEND, CONFIRMED);

    Delivered sent = Delivered.by(account());
    assertThat(sent.fileNames()).containsExactly("Offer.eml");
    assertThat(sent.text("message/rfc822")).contains("Subject: Offer").doesNotContain("quiet@");
  }

  @Test
  default void aLongForwardHasAShortPreview() {
    MessageRef original = exact(deliver("INBOX", 0, about("Long").text("слово\n".repeat(50_000))));

    assertThat(
            Json.of(
                mail()
                    .forward(ForwardRequest.of(original, SAM).build(), Route.SEND, PREVIEW)
                    .shown()))
        .contains("\"more_body\":")
        .satisfies(json -> assertThat(json.getBytes(UTF_8)).hasSizeLessThan(8000));
  }

  @Test
  default void aNewBodyKeepsTheQuotationAndOneSignature() throws Exception {
    Mail mail = restarted(LETTERHEAD);
    for (Format format : Format.values()) {
      MessageRef original =
          exact(
              deliver(
                  "INBOX",
                  0,
                  about("Plan " + format)
                      .html("<p>Is <b>noon</b> fine?<img src='https://spy.example/p.gif'>")));
      MessageRef draft =
          mail.reply(
                  ReplyRequest.of(original, "Yes.").format(format).build(), Route.DRAFTS, CONFIRMED)
              .result()
              .draft();
      draft =
          mail.updateDraft(draft, Letter.builder().body("No.").build(), CONFIRMED).result().draft();
      String handedBack = mail.readMessage(draft).body().replace("No.", "Perhaps.");
      draft =
          mail.updateDraft(draft, Letter.builder().body(handedBack).build(), CONFIRMED)
              .result()
              .draft();

      assertThat(mail.readMessage(draft).body().replaceAll("\\s+", " "))
          .isEqualTo(
              "Perhaps. -- Zoë Acme Ltd On 2 Nov 2026 at 09:00, Ada Okafor <ada@sender.example> wrote: > Is noon fine?");
      mail.sendDraft(draft, CONFIRMED);
    }
    assertThat(Delivered.by(account()).text("text/html"))
        .contains("<blockquote", "<b>noon</b>")
        .doesNotContain("spy.example");
  }

  @Test
  default void anEditChangesItsWordsAndNothingElse() throws Exception {
    String html =
        "<P class='x'>Meet on <B>Monday</B> at&nbsp;ten,\n or at two.<i hidden>unseen</i></P>";
    MessageRef draft =
        exact(
            deliver(
                "Drafts",
                0,
                about("a")
                    .from("Me", owner())
                    .header("To", SAM.get(0))
                    .html(html)
                    .file("a.csv", "1")));

    for (String old : List.of("unseen", "Tuesday")) {
      failure(ErrorCode.NOT_FOUND, () -> mail().updateDraft(draft, editing(old, "x"), CONFIRMED));
    }
    failure(ErrorCode.AMBIGUOUS, () -> mail().updateDraft(draft, editing("at", "x"), CONFIRMED));
    mail()
        .sendDraft(
            mail()
                .updateDraft(
                    draft, editing("on Monday at ten, or", "on <Friday> at ten, or"), CONFIRMED)
                .result()
                .draft(),
            CONFIRMED);

    assertThat(Delivered.by(account()).text("text/html").strip())
        .isEqualTo(html.replace("Monday", "&lt;Friday&gt;"));
    assertThat(Delivered.by(account()).fileNames()).containsExactly("a.csv");
  }

  @Test
  default void replyingToAllHonoursMailFollowupTo() {
    MessageRef post =
        exact(
            deliver(
                "INBOX",
                0,
                about("Patch")
                    .header("To", "commits@lists.example")
                    .header("Mail-Followup-To", "dev@lists.example, " + owner())));

    mail().reply(ReplyRequest.of(post, "Thanks.").all(true).build(), Route.SEND, CONFIRMED);

    assertThat(recipients()).containsExactly("dev@lists.example");
  }

  @Test
  default void followingUpSentMailKeepsBlindCopiesBlindWhateverItWasFrom() throws Exception {
    TestLetter party =
        about("Party")
            .from("Me", "old@elsewhere.example")
            .header("To", "undisclosed-recipients:;")
            .header("Bcc", "bo@club.example, cy@club.example");

    mail()
        .reply(
            ReplyRequest.of(exact(deliver("Sent", 0, party)), "Bring tea.")
                .all(true)
                .quote(false)
                .build(),
            Route.SEND,
            CONFIRMED);

    assertThat(recipients()).containsExactlyInAnyOrder("bo@club.example", "cy@club.example");
    assertThat(account().received().get(0).raw()).doesNotContain("club.example");
  }

  @Test
  default void theOriginalIsFlaggedOnceItsAnswerIsSent() {
    TestAccount.Placed question = deliver("INBOX", 0, about("Question"));
    MessageRef draft =
        mail()
            .reply(ReplyRequest.of(exact(question), "Yes.").build(), Route.DRAFTS, CONFIRMED)
            .result()
            .draft();
    assertThat(account().hasFlag(question, "\\Answered")).isFalse();

    mail().sendDraft(draft, CONFIRMED);
    mail().forward(ForwardRequest.of(exact(question), SAM).build(), Route.SEND, CONFIRMED);

    assertThat(account().hasFlag(question, "\\Answered")).isTrue();
    assertThat(account().hasFlag(question, "$Forwarded")).isTrue();
  }

  private static Letter editing(String old, String fresh) {
    return Letter.builder().edits(List.of(new Edit(old, fresh))).build();
  }
}
