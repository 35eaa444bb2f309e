package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Mark;
import java.util.Optional;
import java.util.function.Function;

/** What is done to a message. Folders and labels have their full names. */
public sealed interface MessageChange {
  /** Takes a case for every kind, so that the compiler finds each place that a new one needs. */
  <R> R match(
      Function<Marking, R> marking,
      Function<Labelling, R> labelling,
      Function<Unlabelling, R> unlabelling,
      Function<Moving, R> moving);

  /** The mailbox that gains a copy. */
  default Optional<String> destination() {
    return match(
        marking -> Optional.empty(),
        labelling -> Optional.of(labelling.label()),
        unlabelling -> Optional.empty(),
        moving -> Optional.of(moving.folder()));
  }

  /** Sets or clears a flag. */
  record Marking(Mark mark) implements MessageChange {
    /** In upper case. */
    public String flag() {
      return switch (mark) {
        case READ, UNREAD -> "\\SEEN";
        case STAR, UNSTAR -> "\\FLAGGED";
      };
    }

    public boolean sets() {
      return mark == Mark.READ || mark == Mark.STAR;
    }

    @Override
    public <R> R match(
        Function<Marking, R> marking,
        Function<Labelling, R> labelling,
        Function<Unlabelling, R> unlabelling,
        Function<Moving, R> moving) {
      return marking.apply(this);
    }
  }

  /** Copies it into a label. */
  record Labelling(String label) implements MessageChange {
    @Override
    public <R> R match(
        Function<Marking, R> marking,
        Function<Labelling, R> labelling,
        Function<Unlabelling, R> unlabelling,
        Function<Moving, R> moving) {
      return labelling.apply(this);
    }
  }

  /** Takes it out of a label, or on Gmail out of the inbox. */
  record Unlabelling(String label) implements MessageChange {
    @Override
    public <R> R match(
        Function<Marking, R> marking,
        Function<Labelling, R> labelling,
        Function<Unlabelling, R> unlabelling,
        Function<Moving, R> moving) {
      return unlabelling.apply(this);
    }
  }

  /** Files it in another folder. */
  record Moving(String folder) implements MessageChange {
    @Override
    public <R> R match(
        Function<Marking, R> marking,
        Function<Labelling, R> labelling,
        Function<Unlabelling, R> unlabelling,
        Function<Moving, R> moving) {
      return moving.apply(this);
    }
  }
}
