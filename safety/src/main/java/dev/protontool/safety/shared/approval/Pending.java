package dev.protontool.safety.shared.approval;

import dev.protontool.safety.Approver.Answer;
import dev.protontool.safety.Proposal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Questions that wait for the owner, and answers not yet used. They are only ever in memory. */
final class Pending {
  static final Duration GOOD_FOR = Duration.ofMinutes(15);
  private static final int MOST_WAITING = 20;

  /**
   * One open question. The ID is random, so that an answer can only be to what was shown.
   *
   * @param shown completes when its dialog has ended or is to be taken down
   */
  record Waiting(
      String id,
      Request request,
      Proposal proposal,
      Instant since,
      CompletableFuture<Void> shown) {}

  private record Given(boolean yes, Instant until, boolean used) {}

  private final Clock clock;
  private final Map<String, Waiting> waiting = new LinkedHashMap<>();
  private final Map<String, Given> answers = new HashMap<>();
  private final Optional<Pause> pause;

  Pending(Optional<Pause> pause, Clock clock) {
    this.pause = pause;
    this.clock = clock;
  }

  /**
   * Opens a question whose dialog is {@code shown}, unless one for this request is still up. A
   * repeat keeps its ID and words, as the owner may be reading it just now.
   */
  synchronized Waiting open(Request request, Proposal proposal, CompletableFuture<Void> shown) {
    expire();
    Waiting earlier = waiting.get(request.key());
    if (earlier != null && !earlier.shown().isDone()) {
      return earlier;
    }
    Waiting opened =
        earlier == null
            ? new Waiting(UUID.randomUUID().toString(), request, proposal, clock.instant(), shown)
            : new Waiting(
                earlier.id(), earlier.request(), earlier.proposal(), clock.instant(), shown);
    waiting.put(request.key(), opened);
    if (waiting.size() > MOST_WAITING) {
      withdraw(waiting.values().iterator().next());
    }
    return opened;
  }

  synchronized List<Waiting> list() {
    expire();
    return List.copyOf(waiting.values());
  }

  /** Takes the first answer by any route. False if the question has expired or been answered. */
  synchronized boolean answer(String id, Answer answer) {
    Waiting question = list().stream().filter(one -> one.id().equals(id)).findFirst().orElse(null);
    if (question == null || answer == Answer.UNANSWERED) {
      return false;
    }
    Request.Offer offer = question.request().offer();
    if (answer == Answer.YES_AND_REMEMBER && offer != null) {
      offer.accept().run();
    }
    boolean yes = answer != Answer.NO;
    answers.put(question.request().key(), new Given(yes, clock.instant().plus(GOOD_FOR), false));
    // Before the caller wakes, who is to hear of a pause.
    if (pause.isPresent() && pause.get().count(yes)) {
      withdrawAll();
    }
    withdraw(question);
    return true;
  }

  /** Uses up the answer to a request, if there is one: true for a yes. */
  synchronized Optional<Boolean> take(Request request) {
    expire();
    Given given = answers.remove(request.key());
    if (given != null && given.yes() && !request.covers().isZero()) {
      answers.put(
          request.key(),
          given.used() ? given : new Given(true, clock.instant().plus(request.covers()), true));
    }
    return Optional.ofNullable(given).map(Given::yes);
  }

  Optional<Instant> pausedUntil() {
    return pause.flatMap(Pause::until);
  }

  synchronized void withdrawAll() {
    List.copyOf(waiting.values()).forEach(this::withdraw);
  }

  private void withdraw(Waiting question) {
    waiting.remove(question.request().key());
    question.shown().complete(null);
  }

  private void expire() {
    Instant now = clock.instant();
    List.copyOf(waiting.values()).stream()
        .filter(question -> !question.since().plus(GOOD_FOR).isAfter(now))
        .forEach(this::withdraw);
    answers.values().removeIf(given -> !given.until().isAfter(now));
  }
}
