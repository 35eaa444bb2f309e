package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Failure;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change to mail or mailboxes, as data. It is shown once, approved once and journalled, and names
 * each message by a UID that can never come to mean another.
 *
 * @param leftOut what was asked for and cannot be done
 * @param discarded how many messages it puts into Trash or Spam
 * @param undoable whether it gets an entry in the journal
 * @param undoes the journal's entry that it reverses
 */
public record ChangePlan(
    Effect effect,
    String action,
    List<Step> steps,
    List<Failure> leftOut,
    List<String> warnings,
    int discarded,
    boolean undoable,
    @Nullable String undoes) {
  /** Stored by name in the journal. */
  public enum Kind {
    MARK,
    LABEL,
    UNLABEL,
    MOVE,
    CREATE,
    RENAME,
    DELETE_LABEL
  }

  /**
   * One thing done to a mailbox, or to some of its messages.
   *
   * @param target the mark, the label, the folder to move to, or the new name
   */
  public record Step(Kind kind, String folder, long uidValidity, String target, List<Item> items) {
    static Step onMailbox(Kind kind, String folder, String target) {
      return new Step(kind, folder, 0, target, List.of());
    }

    static Step on(Copy first, Kind kind, String target, List<Item> items) {
      return new Step(kind, first.mailbox().name(), first.uidValidity(), target, items);
    }

    List<Long> uids() {
      return items.stream().map(Item::uid).toList();
    }

    /** Each has at least one message, unless this has none. */
    List<Step> inChunks(int mostItems, long mostBytes) {
      List<Step> chunks = new ArrayList<>();
      int start = 0;
      long bytes = 0;
      for (int end = 0; end < items.size(); end++) {
        bytes += items.get(end).size();
        if (end > start && (end - start == mostItems || bytes > mostBytes)) {
          chunks.add(new Step(kind, folder, uidValidity, target, items.subList(start, end)));
          start = end;
          bytes = items.get(end).size();
        }
      }
      chunks.add(new Step(kind, folder, uidValidity, target, items.subList(start, items.size())));
      return chunks;
    }
  }

  /**
   * One message.
   *
   * @param reverses for an undo, the journal's step
   */
  public record Item(long uid, long size, @Nullable UndoStep reverses) {}

  public ChangePlan {
    steps = List.copyOf(steps);
    leftOut = List.copyOf(leftOut);
    warnings = List.copyOf(warnings);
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
    return steps.stream().mapToInt(step -> Math.max(1, step.items().size())).sum();
  }

  public Stream<MessageRef> messages() {
    return steps.stream()
        .flatMap(
            step ->
                step.items().stream()
                    .map(item -> new MessageRef(step.folder(), item.uid(), step.uidValidity())));
  }
}
