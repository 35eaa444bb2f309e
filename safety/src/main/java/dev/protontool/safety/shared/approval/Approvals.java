package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver;
import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Approver.Question;
import dev.protontool.safety.Declined;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.Pending.Waiting;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Consent;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Gets a person's yes: by the approver, or by {@code proton-tool approve} and a repeated call. */
public final class Approvals implements Consent {
  private final Settings settings;
  private final ApprovalPolicy policy;
  private final Approver approver;
  private final Clock clock;
  private final Duration patience;
  private final Pending pending;
  private @Nullable Listener listener;

  public Approvals(Settings settings, ApprovalPolicy policy, Approver approver, Clock clock) {
    this.settings = settings;
    this.policy = policy;
    this.approver = approver;
    this.clock = clock;
    // Under the minute after which most clients give a call up.
    this.patience =
        Duration.ofSeconds(settings.integer(Setting.PROTON_APPROVAL_WAIT_SECONDS, 50, 1, 900));
    StateFile state = new StateFile(settings.path(Setting.PROTON_STATE_FILE, "state.json"));
    this.pending =
        new Pending(
            approver instanceof OwnTerminal
                ? Optional.empty()
                : Optional.of(new Pause(state, clock)),
            clock);
    // Read here so that a bad value stops the start, and not the first question.
    boolean unused = Window.isWanted(settings);
  }

  @Override
  public boolean isNeeded(Action<?> action) {
    return policy.neededFor(action).isPresent();
  }

  @Override
  public boolean mayLiftLimits(Action<?> action) {
    return policy.mayLiftLimits(action);
  }

  @Override
  public boolean require(Action<?> action) {
    Request request = policy.neededToRun(action).orElse(null);
    if (request == null) {
      return false;
    }
    if (!pending.take(request).orElseGet(() -> ask(request))) {
      throw declined();
    }
    return true;
  }

  @Override
  public synchronized void close() {
    pending.withdrawAll();
    if (listener != null) {
      listener.close();
    }
  }

  /** The terminal can answer from the start, since some clients hang on a dialog never shown. */
  private boolean ask(Request request) {
    if (pending.pausedUntil().isPresent()) {
      return false;
    }
    CompletableFuture<Void> shown = new CompletableFuture<>();
    Proposal proposal =
        request
            .proposal()
            .get()
            .who("Profile", settings.profile().isDefault() ? "" : settings.profile().name());
    Waiting question = pending.open(request, proposal, shown);
    String trouble = listen();
    if (question.shown() == shown) {
      show(question);
    }
    try {
      question.shown().get(patience.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      question.shown().complete(null);
      Thread.currentThread().interrupt();
      throw new ToolException(ErrorCode.FAILED, "The call was cancelled.", e);
    } catch (TimeoutException | ExecutionException e) {
      // The dialog stays up, and its answer is kept for the repeated call.
    }
    return pending.take(request).orElseThrow(() -> unanswered(!question.shown().isDone(), trouble));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Each stage only passes its end on.
  private void show(Waiting question) {
    Request.Offer offer = question.request().offer();
    CompletableFuture<Answer> dialog;
    try {
      dialog =
          approver.ask(
              new Question(
                  question.id(),
                  ProposalText.of(question.proposal()),
                  offer == null ? null : offer.label(),
                  patience,
                  question.proposal()));
    } catch (RuntimeException e) {
      question.shown().complete(null);
      throw e;
    }
    dialog
        .thenAccept(answer -> pending.answer(question.id(), answer))
        .whenComplete((done, failure) -> question.shown().complete(null));
    question
        .shown()
        .completeOnTimeout(null, Pending.GOOD_FOR.toMillis(), TimeUnit.MILLISECONDS)
        .thenRun(() -> dialog.cancel(false));
  }

  private ToolException declined() {
    OffsetDateTime pausedUntil =
        pending
            .pausedUntil()
            .map(
                end ->
                    OffsetDateTime.ofInstant(end.truncatedTo(ChronoUnit.SECONDS), clock.getZone()))
            .orElse(null);
    return new ToolException(
            ErrorCode.APPROVAL_REQUIRED,
            pausedUntil == null
                ? "Nothing was done: the owner said no. Do not try again, or in another way, unless they ask."
                : "Nothing was done: the owner said no three times in a row, so for ten minutes nobody is asked. Do not try again unless they ask.")
        .withDetails(new Declined(true, pausedUntil));
  }

  private ToolException unanswered(boolean stillShown, @Nullable String trouble) {
    if (approver instanceof CommandWindow) {
      return new ToolException(
          ErrorCode.APPROVAL_REQUIRED,
          "Nothing was done: a person must approve this, and no option can. The command asks when it is run at a terminal, with neither its input nor its output redirected.");
    }
    return new ToolException(
        ErrorCode.APPROVAL_REQUIRED,
        "Nothing was done: a person must approve this, and no argument can. "
            + (stillShown ? "The question is still on their screen, and a yes there counts. " : "")
            + (trouble != null
                ? trouble
                : "While this server runs, the owner can run at a terminal: %s\nAfter a yes, repeat exactly the same call within %s minutes."
                    .formatted(settings.ownerCommand("approve"), Pending.GOOD_FOR.toMinutes())));
  }

  /** Gives what went wrong, if anything; a dialog can still be answered. */
  private synchronized @Nullable String listen() {
    try {
      if (listener == null) {
        listener = new Listener(Sockets.folderIn(settings.sharedHome()), pending);
      }
      return null;
    } catch (IOException | UnsupportedOperationException e) {
      return "No socket for proton-tool approve could be made in "
          + settings.sharedHome().path()
          + ". Check that folder's permissions.";
    }
  }
}
