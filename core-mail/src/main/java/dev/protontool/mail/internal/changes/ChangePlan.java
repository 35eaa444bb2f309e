package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Effect;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to mail, mailboxes or saved files, as data. It is shown once, approved once and
 * journalled, and names each message by a UID that can never come to mean another.
 *
 * @param leftOut what was asked for and cannot be done
 * @param shares how its messages were selected; none unless the plan is shown first, and then run
 *     by its ID
 * @param undoable whether it gets an entry in the journal
 * @param undoes the journal's entry that it reverses
 * @param whyAsk why a person must approve it, however small it is
 */
public record ChangePlan(
    Effect effect,
    String action,
    List<Step> steps,
    List<Failure> leftOut,
    List<String> warnings,
    List<Share> shares,
    boolean undoable,
    @Nullable String undoes,
    @Nullable String whyAsk) {

  /**
   * What one query, or one list of UIDs, adds to a plan.
   *
   * @param query empty for UIDs
   * @param doubts what looks mistyped in it
   */
  public record Share(String query, String action, int messages, List<String> doubts) {}

  public ChangePlan {
    steps = List.copyOf(steps);
    leftOut = List.copyOf(leftOut);
    warnings = List.copyOf(warnings);
    shares = List.copyOf(shares);
  }

  public static ChangePlan of(
      Effect effect,
      String action,
      List<Step> steps,
      List<Failure> leftOut,
      List<String> warnings) {
    return new ChangePlan(effect, action, steps, leftOut, warnings, List.of(), true, null, null);
  }

  public ChangePlan selectedBy(List<Share> how) {
    return new ChangePlan(effect, action, steps, leftOut, warnings, how, undoable, undoes, whyAsk);
  }

  public ChangePlan withoutUndo() {
    return new ChangePlan(effect, action, steps, leftOut, warnings, shares, false, undoes, whyAsk);
  }

  public ChangePlan undoing(String id) {
    return new ChangePlan(effect, action, steps, leftOut, warnings, shares, false, id, whyAsk);
  }

  public ChangePlan askingBecause(@Nullable String why) {
    return new ChangePlan(effect, action, steps, leftOut, warnings, shares, undoable, undoes, why);
  }

  /** The same plan with only these of its steps left. */
  public ChangePlan remaining(List<Step> left) {
    return new ChangePlan(
        effect, action, left, List.of(), warnings, shares, undoable, undoes, whyAsk);
  }

  /** Whether it is shown first and then run by its ID. A person's yes lifts the limits for it. */
  public boolean isBulk() {
    return !shares.isEmpty();
  }

  public List<String> doubts() {
    return shares.stream().flatMap(share -> share.doubts().stream()).distinct().toList();
  }

  public String digest() {
    return Fingerprints.of(
        effect
            + " "
            + undoes
            + steps.stream().map(step -> Fingerprints.of(step.toString())).toList());
  }

  /** Messages, or else mailboxes. */
  public int size() {
    int messages = steps.stream().mapToInt(step -> step.messages().size()).sum();
    return messages > 0 ? messages : steps.size();
  }

  public Stream<MessageRef> messages() {
    return steps.stream().flatMap(step -> step.messages().stream());
  }

  public Stream<Step.Saving> savings() {
    return steps.stream().filter(Step.Saving.class::isInstance).map(Step.Saving.class::cast);
  }
}
