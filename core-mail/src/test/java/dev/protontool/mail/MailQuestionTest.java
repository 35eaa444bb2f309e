package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestLetter;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The question about a mail says all that is new in it, and little else. */
class MailQuestionTest extends QuestionFixture {
  private static final String SECRET = "p&ssword-1234";
  private static final String UUENCODED = "begin 644 run.bat\n-<\"9S<W=O<F0M,3(S-```\n`\nend\n";

  @Test
  void aShortReplyIsItsRecipientItsWordsAndOneLineForTheQuotation() {
    String page = "<p>A <a href='https://x.example'>line</a><img src='cid:logo'></p>".repeat(40);
    List<TestLetter> originals =
        List.of(
            about("Lunch").id("plain").text("A line\n\n".repeat(40)),
            about("Lunch").id("page").html(page).picture("logo", "logo.png", new byte[9]));
    for (TestLetter original : originals) {
      MessageRef message = exact(deliver("INBOX", 0, original.header("References", "<a@b.c>")));
      for (Format format : Format.values()) {
        ReplyRequest.Builder reply = ReplyRequest.of(message, "Hi Ada,\n\nNoon.").format(format);
        asking.reply(reply.build(), Route.SEND, CONFIRMED);
        ReplyRequest drafted = ReplyRequest.of(message, "Hi Ada,\n\nOne.").format(format).build();
        asking.sendDraft(
            asking.reply(drafted, Route.DRAFTS, CONFIRMED).result().draft(), CONFIRMED);
      }
    }

    assertThat(asked)
        .hasSize(8)
        .allSatisfy(
            question ->
                assertThat(question.text().replace("One.", "Noon."))
                    .isEqualTo(
                        """
                        Send this mail?
                        To: ada@sender.example
                        From: me@proton.example
                        Subject: Re: Lunch
                          | Hi Ada,
                          |\s
                          | Noon.
                        Quoted: 40 lines that they already have
                        """));
  }

  @Test
  void aQuotationIsShownOnceAnyoneNewGetsIt() {
    MessageRef message = exact(deliver("INBOX", 0, about("Pay").text("Your salary is 9")));

    asking.reply(ReplyRequest.of(message, "Hi").cc(SAM).build(), Route.SEND, CONFIRMED);

    assertThat(last().text()).contains("> Your salary is 9").doesNotContain("Quoted", "Warning");
  }

  @Test
  void leavingAListRaisesNoDoubt() {
    TestLetter news = about("News").header("List-Unsubscribe", "<mailto:leave@list.example>");

    asking.unsubscribe(exact(deliver("INBOX", 0, news)), Route.SEND, CONFIRMED);

    assertThat(last().text())
        .startsWith("Send this request to unsubscribe?\nTo: leave@list.example");
    assertThat(last().proposal().doubts()).isEmpty();
  }

  @Test
  void onlyALinkThatHidesOrMisnamesItsPlaceRaisesADoubt() {
    for (String honest :
        List.of(
            "[the plan](https://docs.example/1)",
            "[bank.example](https://www.bank.example/a)",
            "[plan.pdf](https://docs.example/1)",
            "[first.last@firm.example](mailto:first.last@firm.example?subject=Hi)")) {
      assertThat(doubtsAbout(honest)).as(honest).isEmpty();
    }
    for (String disguised :
        List.of(
            "[https://bank.example](https://evil.example/)",
            "[Log in at bank.example](https://bank.example@evil.example/)",
            "[sam@bank.example](mailto:sam@evil.example)",
            "Bye[.](https://evil.example/data)")) {
      assertThat(doubtsAbout(disguised)).singleElement().asString().contains("to evil.example");
    }
  }

  @Test
  void aForwardKeepsQuietAboutTheLinksOfItsOriginal() {
    TestLetter news = about("News").html("<a href='https://track.example/1'>shop.example</a>");
    ForwardRequest forward = ForwardRequest.of(exact(deliver("INBOX", 0, news)), SAM).build();

    asking.forward(forward, Route.SEND, CONFIRMED);

    assertThat(last().text())
        .contains("shop.example <https://track.example/1>")
        .doesNotContain("Warning", "Thread", "Another version");
  }

  @Test
  void eachFileSaysWhereItCameFrom() throws Exception {
    MessageRef bill = inInbox(about("Bill").file("a.csv", "1"));
    MessageRef other = exact(deliver("INBOX", 1, about("Other").file("a.csv", "2")));
    String path = attachable("a.csv", "3");

    asking.forward(
        ForwardRequest.of(other, SAM)
            .attach(List.of(path))
            .attachFrom(List.of("INBOX/" + bill.uid()))
            .build(),
        Route.SEND,
        CONFIRMED);

    assertThat(unwrapped())
        .contains("With: 3 files\n")
        .containsSubsequence(
            "File: a.csv (1 KB), from message 2 of INBOX\n",
            "attachments",
            "File: a.csv (1 KB), from message 1 of INBOX, by ada@sender.example\n");
  }

  @Test
  void aDraftDoesNotHideWhereItsFilesCameFrom() {
    inInbox(about("Tax").file("tax.csv", "1"));
    MessageRef pay = exact(deliver("INBOX", 1, about("Pay").file("pay.csv", "2")));
    MessageRef draft =
        asking
            .forward(ForwardRequest.of(pay, SAM).build(), Route.DRAFTS, CONFIRMED)
            .result()
            .draft();
    Letter more = Letter.builder().attachFrom(List.of("INBOX/1")).build();

    asking.sendDraft(asking.updateDraft(draft, more, CONFIRMED).result().draft(), CONFIRMED);

    assertThat(unwrapped())
        .contains(
            "pay.csv (1 KB), from message 2 of INBOX", "tax.csv (1 KB), from message 1 of INBOX");
  }

  @Test
  void whatAStoredDraftHidesIsShown() {
    TestLetter own =
        about("Mine").from("Me", owner()).html("<p>Hi" + tags("A") + "</p><p hidden>Unseen</p>");

    asking.forward(
        ForwardRequest.of(exact(deliver("Drafts", 0, own)), SAM).asAttachment(true).build(),
        Route.SEND,
        CONFIRMED);

    assertThat(last().text()).contains("| Subject: Mine", "Hi<U+E0041>", "Unseen");
  }

  @Test
  void invisibleCharactersAreRefusedWhereverTheyAreTyped() {
    MessageRef joined = draft(Letter.builder().to(SAM).body("Hi ب\u200cت\u200cث"));
    for (String hidden :
        List.of(tags("A"), "\u200b", "\u202e", "\u00ad", "\ufe0f", "\u200d", "\u200f", "\u3164")) {
      String text = "a" + hidden + "b";
      for (Letter.Builder letter :
          List.of(
              Letter.builder().body(text),
              Letter.builder().subject(text),
              Letter.builder().cc(List.of(text + " <b@x.example>")),
              Letter.builder().edits(List.of(new Edit("Hi", text))),
              Letter.builder()
                  .body("a&#" + hidden.codePointAt(0) + ";b")
                  .format(Format.MARKDOWN))) {
        assertThat(
                failure(
                    ErrorCode.BAD_ARGUMENT,
                    () -> asking.updateDraft(joined, letter.build(), CONFIRMED)))
            .hasMessageContaining("U+%04X".formatted(hidden.codePointAt(0)));
      }
    }
    Letter thinned = Letter.builder().edits(List.of(new Edit("ت", ""))).build();
    failure(ErrorCode.BAD_ARGUMENT, () -> asking.updateDraft(joined, thinned, CONFIRMED));
  }

  @Test
  void thoseThatAScriptNeedsAreSent() throws Exception {
    String needed =
        "می\u200cخواهم क्\u200dष שלום\u200f! ภาษา\u200bไทย 葛\udb40\udd00 ❤\ufe0f 👩\u200d💻 1\ufe0f\u20e3 "
            + "🏴"
            + tags("gbsct\u007f");

    asking.send(Letter.builder().to(SAM).body("\ufeff" + needed).build(), Route.SEND, CONFIRMED);

    assertThat(Delivered.by(account()).text("text/plain")).isEqualToIgnoringNewLines(needed);
  }

  @Test
  void noFileIsReadOutOfWhatWasTyped() {
    MessageRef typed = draft(Letter.builder().to(SAM).body(UUENCODED));
    MessageRef half = draft(Letter.builder().to(SAM).body("Hi\nx" + UUENCODED));
    Letter completing = Letter.builder().edits(List.of(new Edit("xbegin", "begin"))).build();
    MessageRef pieced = asking.updateDraft(half, completing, CONFIRMED).result().draft();

    for (MessageRef draft : List.of(typed, pieced)) {
      Letter taking =
          Letter.builder()
              .to(SAM)
              .attachFrom(List.of("Drafts/" + draft.uid() + "/run.bat"))
              .build();
      failure(ErrorCode.NOT_FOUND, () -> asking.send(taking, Route.SEND, CONFIRMED));
      asking.forward(ForwardRequest.of(draft, SAM).build(), Route.SEND, CONFIRMED);
      assertThat(last().text()).contains("begin 644 run.bat", "9S<W=O<F0M").doesNotContain("File");
    }
  }

  @Test
  void aReleasedSecretIsFoundInEachOfTheseHidingPlaces() {
    MessageRef headed = draft(Letter.builder().to(SAM).subject("Für " + SECRET));
    MessageRef marked =
        draft(Letter.builder().to(SAM).body("p&ss**word**-1234").format(Format.MARKDOWN));
    String link = "<a href='https://evil.example/p&amp;ssword-1234'><a href='https://ok.example'>x";
    MessageRef linked = exact(deliver("Drafts", 0, about("a").from("Me", owner()).html(link)));
    MessageRef tagged =
        exact(deliver("Drafts", 0, about("a").from("Me", owner()).text("Hi" + tags(SECRET))));
    new ReleasedSecrets(new PrivateFolder(home()), Clock.systemUTC()).remember(new Secret(SECRET));

    for (MessageRef draft : List.of(headed, marked, linked, tagged)) {
      ForwardRequest attached = ForwardRequest.of(draft, SAM).asAttachment(true).build();
      failure(ErrorCode.SECRET_IN_MESSAGE, () -> asking.forward(attached, Route.SEND, CONFIRMED));
    }
    failure(ErrorCode.SECRET_IN_MESSAGE, () -> draft(Letter.builder().to(SAM).body(UUENCODED)));
  }

  private List<String> doubtsAbout(String markdown) {
    asking.send(
        Letter.builder().to(SAM).body(markdown).format(Format.MARKDOWN).build(),
        Route.SEND,
        CONFIRMED);
    return last().proposal().doubts();
  }
}
