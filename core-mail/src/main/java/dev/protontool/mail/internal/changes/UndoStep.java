package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.changes.ChangePlan.Kind;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.Copy;
import java.util.List;

/**
 * What would put one message, or one mailbox, back. A message is found again by arrival, size and
 * identity, as UIDs change.
 *
 * @param folder where the change leaves it
 * @param labels to put on it again after a move
 * @param doubtUntil until when, in milliseconds, a change that was refused may yet show
 * @param part which step of its plan it reverses, where one message is in several
 */
public record UndoStep(
    Kind kind,
    String folder,
    long uid,
    long arrival,
    long size,
    String identity,
    String target,
    List<String> labels,
    long doubtUntil,
    int part) {
  static UndoStep of(
      Kind kind, Mailbox folder, Copy copy, String identity, String target, List<String> labels) {
    return new UndoStep(
        kind,
        folder.name(),
        copy.uid(),
        copy.arrival(),
        copy.size(),
        identity,
        target,
        labels,
        0,
        0);
  }

  UndoStep inPart(int number) {
    return new UndoStep(
        kind, folder, uid, arrival, size, identity, target, labels, doubtUntil, number);
  }

  static UndoStep ofMailbox(Kind kind, String folder, String target) {
    return new UndoStep(kind, folder, 0, 0, 0, folder, target, List.of(), 0, 0);
  }

  /** Tells it from the other steps of its entry, whatever is renamed later. */
  String key() {
    return kind + " " + uid + " " + identity + " " + part;
  }

  boolean isOfMailbox() {
    return kind == Kind.CREATE || kind == Kind.RENAME;
  }

  UndoStep movedTo(Copy now, String newIdentity) {
    return new UndoStep(
        kind, folder, now.uid(), now.arrival(), now.size(), newIdentity, target, labels, 0, part);
  }

  UndoStep inDoubtUntil(long millis) {
    return new UndoStep(kind, folder, uid, arrival, size, identity, target, labels, millis, part);
  }

  UndoStep after(Rename rename) {
    return new UndoStep(
        kind,
        rename.apply(folder),
        uid,
        arrival,
        size,
        identity,
        kind == Kind.MARK || kind == Kind.RENAME ? target : rename.apply(target),
        labels.stream().map(rename::apply).toList(),
        doubtUntil,
        part);
  }

  String inWords() {
    return switch (kind) {
      case MARK -> "mark " + target;
      case LABEL -> "apply " + target;
      case UNLABEL -> "remove " + target;
      case MOVE -> "move back to " + target;
      case CREATE -> "create " + folder;
      case RENAME -> "rename " + folder + " back to " + target;
      case DELETE_LABEL -> "delete " + folder;
    };
  }
}
