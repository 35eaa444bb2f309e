package dev.protontool.safety;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Asks a person whether one exact action may go ahead, where the settings call for approval. It
 * must be a channel that the model cannot answer on. It is called on the caller's thread.
 *
 * <p>A lambda is enough for yes and no. {@link #of} also gives late answers, withdrawal and the
 * offer to remember recipients.
 */
@FunctionalInterface
public interface Approver {
  /** Asks nobody, which leaves {@code proton-tool approve}. */
  Approver NONE = of(question -> CompletableFuture.completedFuture(Answer.UNANSWERED));

  /**
   * What a person is asked.
   *
   * @param id the same while one exact action waits for its answer
   * @param text the whole action as lines of plain text, safe to show as they are
   * @param offer the label of a box that starts unticked, or null for no box
   * @param patience how long the caller waits; a later answer counts for the repeated call
   * @param proposal what the text was made from, for a dialog that lays it out itself
   */
  record Question(
      String id, String text, @Nullable String offer, Duration patience, Proposal proposal) {
    /** A question that is only text. */
    public Question(String text, @Nullable String offer, Duration patience) {
      this(
          UUID.randomUUID().toString(),
          text,
          offer,
          patience,
          Proposal.of("Approve this?").text("", text));
    }
  }

  /** What came of a question. */
  enum Answer {
    YES,
    /** A yes with the question's offer ticked. */
    YES_AND_REMEMBER,
    /** A person's no, which no other route asks about again. */
    NO,
    /** Nobody saw it or nobody answered, so the next route may ask. */
    UNANSWERED;

    /** A refusal that came sooner than anyone can read is a program's, not a person's. */
    public static Answer refusalAfter(Duration shown) {
      return shown.compareTo(Duration.ofSeconds(1)) < 0 ? UNANSWERED : NO;
    }
  }

  /**
   * An approver that answers through a future. When the question is no longer needed the future is
   * cancelled, and the dialog should then be taken down.
   */
  static Approver of(Function<Question, CompletableFuture<Answer>> dialog) {
    return new Approver() {
      @Override
      public CompletableFuture<Answer> ask(Question question) {
        return dialog.apply(question);
      }

      @Override
      public boolean approves(String request, Duration patience) {
        return ask(new Question(request, null, patience))
                .completeOnTimeout(Answer.UNANSWERED, patience.toMillis(), TimeUnit.MILLISECONDS)
                .join()
            == Answer.YES;
      }
    };
  }

  /**
   * True only for a person's yes. False is a no, unless it comes within a second or after {@code
   * patience}: then nobody has answered.
   *
   * @param request the whole action as lines of plain text, safe to show as they are
   * @param patience how long the caller can be kept waiting, if it is not that person
   */
  boolean approves(String request, Duration patience);

  /** What the library calls. */
  default CompletableFuture<Answer> ask(Question question) {
    long start = System.nanoTime();
    if (approves(question.text(), question.patience())) {
      return CompletableFuture.completedFuture(Answer.YES);
    }
    Duration shown = Duration.ofNanos(System.nanoTime() - start);
    return CompletableFuture.completedFuture(
        shown.compareTo(question.patience()) < 0 ? Answer.refusalAfter(shown) : Answer.UNANSWERED);
  }
}
