package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * Asks for a command that has no terminal. The command ends with its call, so no yes comes late.
 */
public record CommandWindow(Approver window) implements Approver {
  @Override
  public CompletableFuture<Answer> ask(Question question) {
    return window.ask(question);
  }

  @Override
  public boolean approves(String request, Duration patience) {
    return window.approves(request, patience);
  }
}
