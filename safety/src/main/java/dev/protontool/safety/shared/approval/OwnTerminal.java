package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Asks the person who typed the command. They need no pause from their own questions. */
public record OwnTerminal(Function<Approver.Question, Approver.Answer> person) implements Approver {
  @Override
  public CompletableFuture<Answer> ask(Question question) {
    return CompletableFuture.completedFuture(person.apply(question));
  }

  @Override
  public boolean approves(String request, Duration patience) {
    return person.apply(new Question(request, null, patience)) == Answer.YES;
  }
}
