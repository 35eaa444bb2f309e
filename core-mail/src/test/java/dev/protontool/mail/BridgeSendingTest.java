package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static dev.protontool.safety.Intent.CONFIRMED;
import static dev.protontool.safety.Intent.PREVIEW;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.safety.Approver;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.secrets.ReleasedSecrets;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Bridge's ways of sending, and of not sending. */
class BridgeSendingTest extends SandboxFixture {
  @Test
  void aResendThatDiffersOnlyInANameOrANewlineIsNotReportedAsSent() throws IOException {
    send(mail(), "sam@other.example", "Hi");

    failure(ErrorCode.DUPLICATE_SEND, () -> send(mail(), "Sam <sam@other.example>", "Hi"));
    failure(ErrorCode.DUPLICATE_SEND, () -> send(mail(), "sam@other.example", "Hi\n"));
    Files.delete(home().resolve("state.json"));
    bridge().poll();
    failure(ErrorCode.DUPLICATE_SEND, () -> send(mail(), "Sam <sam@other.example>", "Hi\n"));
    assertThat(bridge().deliveries()).hasSize(1);
  }

  @Test
  void aRefusalThatReportsATimeoutMayHaveBeenSent() {
    bridge().faults().refuseAfter("SMTP DATA", 1);

    failure(ErrorCode.OUTCOME_UNKNOWN, () -> send(mail(), "sam@other.example", "Hi"));
    assertThat(bridge().deliveries()).hasSize(1);
  }

  @Test
  void aSlowSendAndTheLoginBehindItOutlastTheUsualTimeout() throws Exception {
    Mail mail = restarted(Map.of("PROTON_TIMEOUT_SECONDS", "2"));
    CountDownLatch sending = new CountDownLatch(1);
    bridge()
        .faults()
        .duringEachSend(
            () -> {
              if (sending.getCount() > 0) {
                sending.countDown();
                LockSupport.parkNanos(Duration.ofSeconds(4).toNanos());
              }
            });
    CompletableFuture<Posted> slow =
        CompletableFuture.supplyAsync(() -> send(mail, "sam@other.example", "One"));
    sending.await();

    assertThat(send(mail, "sam@other.example", "Two").sent()).isTrue();
    assertThat(slow.get().sent()).isTrue();
  }

  @Test
  void aLoginThatIsNotAnsweredIsNoWrongPassword() {
    bridge().faults().dropOn("SMTP AUTH", 1);

    assertThat(failure(ErrorCode.TIMEOUT, () -> send(mail(), "sam@other.example", "Hi")))
        .hasMessageContaining("nothing was sent");
  }

  @Test
  void thePreviewSaysWhenBridgeWillDropTheThreading() {
    MessageRef once = exact(deliver("INBOX", 0, about("a").id("once")));
    MessageRef twice = exact(deliver("INBOX", 1, about("b").id("twice")));
    deliver("Archive", 2, about("b").id("twice"));
    Function<MessageRef, ReplyRequest> reply = ref -> ReplyRequest.of(ref, "Yes").build();
    Letter stray =
        Letter.builder().to(List.of("sam@other.example")).inReplyTo("<gone@x.example>").build();

    assertThat(mail().reply(reply.apply(once), Route.SEND, PREVIEW).preview().warnings()).isEmpty();
    assertThat(mail().reply(reply.apply(once), Route.DRAFTS, PREVIEW).preview().warnings())
        .singleElement()
        .asString()
        .contains("outside its thread");
    assertThat(mail().send(stray, Route.SEND, PREVIEW).preview().warnings())
        .singleElement()
        .asString()
        .contains("nowhere");
    assertThat(mail().reply(reply.apply(twice), Route.SEND, CONFIRMED).result().notes())
        .singleElement()
        .asString()
        .contains("more than once");
    bridge().poll();
    assertThat(new String(bridge().raw(bridge().ids("Sent").get(0)), UTF_8))
        .doesNotContain("twice@");
  }

  @Test
  void aMoveThatBridgeNeverAllowsIsRefusedBeforeItIsTried() {
    MessageRefs sent = refs(deliver("Sent", 0, about("a").from("Me", owner())));

    assertThat(failure(ErrorCode.UNSUPPORTED, () -> mail().move(sent, "INBOX", PREVIEW)))
        .hasMessageContaining("never");
  }

  @Test
  void thirtySixInvoicesAreOneMailAndOneQuestion() throws Exception {
    List<String> invoices =
        IntStream.range(0, 36)
            .mapToObj(
                n ->
                    "INBOX/"
                        + deliver("INBOX", n * 600, about("Invoice").file("invoice.csv", "" + n))
                            .uid())
            .toList();
    List<String> questions = new ArrayList<>();
    Approver owner =
        Approver.of(
            question -> {
              questions.add(question.text());
              return CompletableFuture.completedFuture(Approver.Answer.YES);
            });

    restarted(Map.of("PROTON_APPROVAL", ""), owner, Clock.system(ZONE))
        .send(
            Letter.builder().to(List.of("books@other.example")).attachFrom(invoices).build(),
            Route.SEND,
            CONFIRMED);

    assertThat(questions).singleElement().asString().contains(Delivered.by(account()).fileNames());
    assertThat(Delivered.by(account()).fileNames()).hasSize(36).doesNotHaveDuplicates();
    assertThat(bridge().deliveries()).hasSize(1);
  }

  @Test
  void aSecretIsFoundBehindMarkdownAndInsideAnAttachedMessage() {
    String secret = "pa*ss*word-1234";
    new ReleasedSecrets(new PrivateFolder(home()), Clock.systemUTC()).remember(new Secret(secret));
    MessageRef holding = exact(deliver("INBOX", 0, about("a").file("a.csv", "key;" + secret)));

    failure(
        ErrorCode.SECRET_IN_MESSAGE,
        () ->
            mail()
                .createDraft(
                    Letter.builder().body(secret).format(Format.MARKDOWN).build(), CONFIRMED));
    failure(
        ErrorCode.SECRET_IN_MESSAGE,
        () ->
            mail()
                .forward(
                    ForwardRequest.of(holding, List.of(owner())).asAttachment(true).build(),
                    Route.SEND,
                    CONFIRMED));
  }

  private static Posted send(Mail mail, String to, String body) {
    return mail.send(Letter.builder().to(List.of(to)).body(body).build(), Route.SEND, CONFIRMED)
        .result();
  }
}
