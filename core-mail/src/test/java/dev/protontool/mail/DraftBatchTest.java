package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static dev.protontool.safety.Intent.UNCONFIRMED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.servers.TestAccount.Placed;
import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.time.Clock;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Several drafts under one yes, with default settings. */
class DraftBatchTest extends SandboxFixture {
  private final List<String> asked = new CopyOnWriteArrayList<>();
  private Runnable whileAsked = () -> {};
  private Mail asking;

  @BeforeEach
  void openWithDefaults() {
    asking =
        restarted(
            Map.of("PROTON_APPROVAL", ""),
            Approver.of(
                question -> {
                  asked.add(question.text());
                  whileAsked.run();
                  return CompletableFuture.completedFuture(Approver.Answer.YES);
                }),
            Clock.system(ZONE));
  }

  @Test
  void eightMailsTakeOneQuestionThatShowsEachAndNeverGoTwice() {
    MessageRefs drafts = drafts(8);

    assertThat(asking.sendDrafts(drafts, PREVIEW).preview().mails()).hasSize(8);
    failure(ErrorCode.CONFIRMATION_REQUIRED, () -> asking.sendDrafts(drafts, UNCONFIRMED));
    SentDrafts result = asking.sendDrafts(drafts, CONFIRMED).result();

    assertThat(asked).hasSize(1);
    for (int n = 1; n <= 8; n++) {
      assertThat(asked.get(0)).contains("p" + n + "@x.example", "Words for " + n);
      assertThat(bridge().deliveries().get(n - 1).raw())
          .contains(
              "To: p" + n + "@",
              Base64.getEncoder().encodeToString(("Words for " + n).getBytes(UTF_8)));
    }
    assertThat(result.sent()).extracting(SentDrafts.Entry::uid).isEqualTo(drafts.uids());
    assertThat(bridge().ids("Drafts")).isEmpty();
    failure(ErrorCode.NOT_FOUND, () -> asking.sendDrafts(drafts, CONFIRMED));
    assertThat(bridge().deliveries()).hasSize(8);
  }

  @Test
  void oneThatARuleRefusesIsEditedMeanwhileOrFailsLeavesTheOthersAlone() {
    MessageRefs drafts = drafts(5);
    new ReleasedSecrets(new PrivateFolder(home()), Clock.systemUTC())
        .remember(new Secret("Words for 1"));
    whileAsked =
        () ->
            mail()
                .updateDraft(
                    new MessageRef("Drafts", 2, drafts.uidvalidity()),
                    Letter.builder().body("Other words").build(),
                    CONFIRMED);
    bridge().faults().refuseOn("SMTP MAIL", 1);

    SentDrafts result = asking.sendDrafts(drafts, CONFIRMED).result();

    assertThat(result.failed())
        .map(failure -> failure.uid() + " " + failure.error())
        .containsExactly("1 secret_in_message", "2 not_found", "3 failed");
    assertThat(recipients()).containsExactly("p4@x.example", "p5@x.example");
    assertThat(asked).singleElement().asString().contains("all 4").doesNotContain("p1@");
    assertThat(bridge().ids("Drafts")).hasSize(3);
  }

  @Test
  void twentyFiveAreTheMost() {
    MessageRefs all = drafts(26);

    failure(ErrorCode.TOO_LARGE, () -> asking.sendDrafts(all, PREVIEW));
    assertThat(
            asking
                .sendDrafts(
                    new MessageRefs("Drafts", all.uids().subList(0, 25), all.uidvalidity()),
                    PREVIEW)
                .preview()
                .mails())
        .hasSize(25);
  }

  private MessageRefs drafts(int count) {
    return refs(
        IntStream.rangeClosed(1, count)
            .mapToObj(
                n ->
                    deliver(
                        "Drafts",
                        n,
                        about("Note")
                            .id("note" + n)
                            .from("Me", owner())
                            .header("To", "p" + n + "@x.example")
                            .text("Words for " + n)))
            .toArray(Placed[]::new));
  }
}
