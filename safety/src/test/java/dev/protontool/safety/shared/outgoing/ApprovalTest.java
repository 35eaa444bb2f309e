package dev.protontool.safety.shared.outgoing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Approver.Question;
import dev.protontool.safety.Declined;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Json;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.OwnTerminal;
import dev.protontool.safety.shared.approval.Routes;
import dev.protontool.safety.shared.approval.WaitingRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** How a question reaches a person, and what becomes of the answer. */
class ApprovalTest extends OutgoingFixture {
  private final Mail mail = new Mail("sam@x.example", "The private words");
  private final List<CompletableFuture<Answer>> dialogs = new CopyOnWriteArrayList<>();

  @BeforeEach
  void waitBriefly() {
    environment.put("PROTON_APPROVAL_WAIT_SECONDS", "1");
  }

  @Test
  void anApprovalIsGoodForOneSendOfThatVeryMessage() {
    assertThat(refusal(ErrorCode.APPROVAL_REQUIRED, mail::send)).contains("proton-tool approve");
    WaitingRequest request = waiting().get(0);
    assertThat(request.text()).contains("sam@x.example", "The private words");
    assertThat(request.answer(Answer.YES)).isTrue();

    refusal(ErrorCode.APPROVAL_REQUIRED, new Mail("sam@x.example", "The private words.")::send);
    mail.send();
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);

    assertThat(request.answer(Answer.YES)).isFalse();
    assertThat(sent).containsExactly("The private words");
  }

  @Test
  void requestsAndApprovalsLastFifteenMinutes() {
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    clock.advance(Duration.ofMinutes(15));
    assertThat(waiting()).isEmpty();

    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    waiting().get(0).answer(Answer.YES);
    clock.advance(Duration.ofMinutes(15));
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
  }

  @Test
  void aYesAfterTheWaitCountsAndARepeatMeanwhileOpensNoSecondDialog() {
    approver = Approver.of(this::leaveOpen);

    assertThat(refusal(ErrorCode.APPROVAL_REQUIRED, mail::send)).contains("still on their screen");
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    dialogs.get(0).complete(Answer.YES);

    assertThat(mail.send()).isEqualTo("sent");
    assertThat(dialogs).hasSize(1);
    assertThat(waiting()).isEmpty();
  }

  @Test
  void aDialogIsWithdrawnOnceItIsAnsweredElsewhereOrItsCallOrServerEnds() {
    approver = Approver.of(this::leaveOpen);
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    waiting().get(0).answer(Answer.NO);
    assertThat(dialogs.get(0)).isCancelled();
    assertThat(declined(mail)).isEqualTo(new Declined(true, null));

    approver =
        Approver.of(
            question -> {
              Thread.currentThread().interrupt();
              return leaveOpen(question);
            });
    refusal(ErrorCode.FAILED, mail::send);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(dialogs.get(1)).isCancelled();

    approver = Approver.of(this::leaveOpen);
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    restart();
    assertThat(dialogs).hasSize(3).allMatch(CompletableFuture::isCancelled);
  }

  @Test
  void aNoIsFinalAndOnlyAnUnseenQuestionGoesOnToTheNextRoute() {
    approver = Routes.inOrder(saying(Answer.NO), saying(Answer.YES));
    assertThat(declined(mail).declined()).isTrue();
    assertThat(waiting()).isEmpty();
    assertThat(dialogs).hasSize(1);

    approver = Routes.inOrder((text, patience) -> false, saying(Answer.YES));
    assertThat(mail.send()).isEqualTo("sent");
  }

  @Test
  void threeNoesInARowPauseQuestionsForTenMinutes() {
    for (Answer answer : List.of(Answer.NO, Answer.NO, Answer.YES, Answer.NO, Answer.NO)) {
      approver = saying(answer);
      if (answer == Answer.YES) {
        mail.send();
      } else {
        assertThat(declined(mail).pausedUntil()).isNull();
      }
      restart();
    }
    assertThat(declined(mail).pausedUntil().toInstant())
        .isEqualTo(clock.instant().plusSeconds(600));

    restart();
    approver = saying(Answer.YES);
    clock.advance(Duration.ofSeconds(599));
    declined(new Mail("other@x.example", "Hi"));
    assertThat(dialogs).hasSize(6);
    assertThat(waiting()).isEmpty();
    assertThat(new Mail("me@proton.example", "Needs nobody").send()).isEqualTo("sent");
    clock.advance(Duration.ofSeconds(1));
    assertThat(mail.send()).isEqualTo("sent");
  }

  @Test
  void thoseWhoTypeACommandThemselvesAreNeverPaused() {
    approver = new OwnTerminal(question -> Answer.NO);

    for (int noes = 0; noes < 4; noes++) {
      assertThat(declined(mail).pausedUntil()).isNull();
    }
  }

  @Test
  void aYesInTheDialogAndAtTheTerminalTogetherIsStillOneSend() {
    approver = (text, patience) -> waiting().get(0).answer(Answer.YES);
    mail.send();
    approver = (text, patience) -> false;

    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    assertThat(sent).hasSize(1);
  }

  @Test
  void nothingOfARequestIsOnDiskAndARestartForgetsItsApproval() throws IOException {
    environment.putAll(
        Map.of(
            "PROTON_AUDIT",
            "0",
            "PROTON_TOOL_HOME",
            folder.resolve("a long name ".repeat(10).strip()).toString()));
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
    waiting().get(0).answer(Answer.YES);
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(Files::isRegularFile)).isEmpty();
    }

    restart();

    assertThat(settings().home().path().resolve("approve")).isEmptyDirectory();
    refusal(ErrorCode.APPROVAL_REQUIRED, mail::send);
  }

  private CompletableFuture<Answer> leaveOpen(Question question) {
    assertThat(question.patience()).hasSeconds(1);
    CompletableFuture<Answer> dialog = new CompletableFuture<>();
    dialogs.add(dialog);
    return dialog;
  }

  private Approver saying(Answer answer) {
    return Approver.of(
        question -> {
          CompletableFuture<Answer> dialog = leaveOpen(question);
          dialog.complete(answer);
          return dialog;
        });
  }

  private static Declined declined(Mail mail) {
    ToolException error = assertThrows(ToolException.class, mail::send);
    assertThat(error.code()).isEqualTo(ErrorCode.APPROVAL_REQUIRED);
    assertThat(Json.of(error)).contains("\"declined\":true");
    return (Declined) error.details();
  }

  private List<WaitingRequest> waiting() {
    return WaitingRequest.all(settings().sharedHome());
  }
}
