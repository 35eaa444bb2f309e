package dev.protontool.mail.internal.changes.journal;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.Rename;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import java.util.List;

/**
 * What would put one message, or one mailbox, back. A message is found again by arrival, size and
 * identity, as UIDs change.
 *
 * @param folder where the change leaves it
 * @param labels to put on it again after a move
 * @param doubtUntil until when, in milliseconds, a change that was refused may yet show
 * @param part which step of its plan it reverses, where one message is in several
 * @param hidden the message was hidden when the change was made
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
    int part,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean hidden) {
  /** Stored by name. */
  public enum Kind {
    MARK,
    LABEL,
    UNLABEL,
    MOVE,
    CREATE,
    RENAME
  }

  public static UndoStep of(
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
        0,
        false);
  }

  public UndoStep inPart(int number, boolean isHidden) {
    return new UndoStep(
        kind, folder, uid, arrival, size, identity, target, labels, doubtUntil, number, isHidden);
  }

  public static UndoStep ofMailbox(Kind kind, String folder, String target) {
    return new UndoStep(kind, folder, 0, 0, 0, folder, target, List.of(), 0, 0, false);
  }

  public ArrivalAndSize arrivalAndSize() {
    return new ArrivalAndSize(arrival, size);
  }

  /** Tells it from the other steps of its entry, whatever is renamed later. */
  String key() {
    return kind + " " + uid + " " + identity + " " + part;
  }

  boolean isOfVisibleMail() {
    return kind != Kind.CREATE && kind != Kind.RENAME && !hidden;
  }

  public UndoStep movedTo(Copy now, String newIdentity) {
    return new UndoStep(
        kind,
        folder,
        now.uid(),
        now.arrival(),
        now.size(),
        newIdentity,
        target,
        labels,
        0,
        part,
        hidden);
  }

  public UndoStep inDoubtUntil(long millis) {
    return new UndoStep(
        kind, folder, uid, arrival, size, identity, target, labels, millis, part, hidden);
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
        part,
        hidden);
  }

  public String inWords() {
    return switch (kind) {
      case MARK -> "mark " + target;
      case LABEL -> "apply " + target;
      case UNLABEL -> "remove " + target;
      case MOVE -> "move back to " + target;
      case CREATE -> "create " + folder;
      case RENAME -> "rename " + folder + " back to " + target;
    };
  }
}
