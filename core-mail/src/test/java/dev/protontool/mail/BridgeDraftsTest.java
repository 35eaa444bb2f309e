package dev.protontool.mail;

import static dev.protontool.safety.Intent.CONFIRMED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.ErrorCode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Bridge changes, drops or refuses of a draft or a repeat. */
class BridgeDraftsTest extends SandboxFixture {
  private static final String SAM = "sam@other.example";
  private static final String KIM = "kim@other.example";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Hi Bob,\nFrom Monday I am away.",
        "From Monday I am away.",
        "Hi Bob,\r\n>From Monday I am away.\r\n \r\nFrom Monday I am away.\r\n\r\nBye"
      })
  void aLineThatBeginsWithFromLastsInADraftItsDeliveryAndTheSentCopy(String body) {
    for (Format format : Format.values()) {
      MessageRef draft = draft(mail(), to(SAM).subject("" + format).body(body).format(format));
      String words = body.replaceAll("[\\s>]", "");

      assertThat(mail().readMessage(draft).body().replaceAll("[\\s>]", "")).isEqualTo(words);
      mail().sendDraft(draft, CONFIRMED);
      bridge().poll();
      Row sent =
          mail()
              .search(Search.builder().folder("Sent").subject("" + format).build())
              .messages()
              .get(0);
      assertThat(mail().readMessage(sent.ref()).body().replaceAll("[\\s>]", "")).isEqualTo(words);
    }
  }

  @Test
  void aLineBelowTheFirstParagraphIsLeftAsTyped() {
    String body = "Hi Bob,\n\nFrom Monday I am away.";

    assertThat(mail().readMessage(draft(mail(), to(SAM).body(body))).body()).isEqualTo(body);
  }

  @Test
  void aDraftThatComesBackChangedIsAFailureAndTheOldVersionStays() {
    Mail mail = restarted(Map.of("PROTON_ALLOWED_SENDERS", "me@elsewhere.example"));
    MessageRef first = draft(mail, to(SAM).subject("first"));

    assertThat(
            failure(
                ErrorCode.FAILED,
                () ->
                    mail.updateDraft(
                        first,
                        Letter.builder().fromAddress("me@elsewhere.example").build(),
                        CONFIRMED)))
        .hasMessageContainingAll("its sender", "earlier version");
    assertThat(account().holding("first")).containsExactly("Drafts", "Drafts");
  }

  @Test
  void aSenderThatTheAccountDoesNotOwnIsExplained() {
    Mail mail = restarted(Map.of("PROTON_ALLOWED_SENDERS", "me@elsewhere.example"));

    assertThat(
            failure(
                ErrorCode.SENDER_NOT_ALLOWED,
                () -> send(mail, to(SAM).fromAddress("me@elsewhere.example"))))
        .hasMessageContainingAll("me@elsewhere.example", "nothing was sent")
        .hasMessageNotContaining("554");
  }

  @Test
  void anAddressMovedFromToToCcIsARepeat() {
    send(mail(), to(SAM, KIM).body("Hi"));

    failure(ErrorCode.DUPLICATE_SEND, () -> send(mail(), to(SAM).cc(List.of(KIM)).body("Hi")));
  }

  @Test
  void aRepeatFromAnotherPrivateFolderIsRefusedOnceSentShowsItAndDeliveredBefore() {
    send(mail(), to(SAM).subject("a").body("Hi"));

    assertThat(send(elsewhere("two"), to(SAM).subject("a").body("Hi")).sent()).isTrue();
    assertThat(bridge().deliveries()).hasSize(2);
    bridge().poll();
    Mail third = elsewhere("three");
    failure(ErrorCode.DUPLICATE_SEND, () -> send(third, to(SAM).subject("a").body("Hi\n")));
    send(third, to(SAM).subject("a").body("Hi again"));
    send(third, to(KIM).subject("a").body("Hi"));
    assertThat(bridge().deliveries()).hasSize(4);
  }

  @Test
  void aDraftEqualToMailJustSentIsStored() {
    send(mail(), to(SAM).body("Hi"));

    assertThat(mail().readMessage(draft(mail(), to(SAM).body("Hi"))).body()).isEqualTo("Hi");
    assertThat(bridge().ids("Recovered Messages")).isEmpty();
  }

  @Test
  void aDraftGoesOutUnderTheOwnersChosenNameAndToAnAliasUnderNone() {
    Mail mail = restarted(Map.of("PROTON_FROM_NAME", "A. M. Consulting"));

    mail.sendDraft(draft(mail, to(SAM)), CONFIRMED);
    mail.sendDraft(draft(mail, to("ra+x@simplelogin.co")), CONFIRMED);
    mail().sendDraft(draft(mail(), to(KIM)), CONFIRMED);

    assertThat(bridge().deliveries())
        .map(sent -> sent.raw().lines().findFirst().orElseThrow())
        .containsExactly(
            "From: \"A. M. Consulting\" <me@proton.example>",
            "From: me@proton.example",
            "From: Alex Morgan <me@proton.example>");
  }

  private Mail elsewhere(String name) {
    return restarted(Map.of("PROTON_TOOL_HOME", folder.resolve(name).toString()));
  }

  private static Letter.Builder to(String... recipients) {
    return Letter.builder().to(List.of(recipients));
  }

  private static MessageRef draft(Mail mail, Letter.Builder letter) {
    return mail.createDraft(letter.build(), CONFIRMED).result().draft();
  }

  private static Posted send(Mail mail, Letter.Builder letter) {
    return mail.send(letter.build(), Route.SEND, CONFIRMED).result();
  }
}
