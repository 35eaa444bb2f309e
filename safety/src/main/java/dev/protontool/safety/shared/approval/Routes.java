package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** Joins two ways of asking, of which the second is tried only when nobody saw the first. */
public final class Routes {
  private Routes() {}

  @SuppressWarnings("FutureReturnValueIgnored") // Each stage only passes its end on.
  public static Approver inOrder(Approver first, Approver second) {
    return Approver.of(
        question -> {
          CompletableFuture<Answer> answer = new CompletableFuture<>();
          withdrawnWith(answer, first.ask(question))
              .thenCompose(
                  given ->
                      given == Answer.UNANSWERED && !answer.isDone()
                          ? withdrawnWith(answer, second.ask(question))
                          : CompletableFuture.completedFuture(given))
              .whenComplete(
                  (given, failure) -> answer.complete(failure == null ? given : Answer.UNANSWERED));
          return answer;
        });
  }

  private static CompletableFuture<Answer> withdrawnWith(
      CompletableFuture<Answer> whole, CompletableFuture<Answer> dialog) {
    Future<?> unused = whole.whenComplete((given, failure) -> dialog.cancel(false));
    return dialog;
  }
}
