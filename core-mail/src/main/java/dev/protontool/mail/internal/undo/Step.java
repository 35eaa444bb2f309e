package dev.protontool.mail.internal.undo;

import dev.protontool.mail.Mark;
import dev.protontool.mail.internal.filing.Located;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.index.Copy;
import java.util.List;

/**
 * What would put one message back. It is found again by arrival, size and identity, as UIDs change.
 *
 * @param folder where the change left it
 * @param target the mark to set, the label to put on or take off, or the folder to move to
 * @param labels to put on it again after a move
 */
public record Step(
    Kind kind,
    String folder,
    long uid,
    long arrival,
    long size,
    String identity,
    String target,
    List<String> labels) {

  /** Stored by name. */
  public enum Kind {
    MARK,
    LABEL,
    UNLABEL,
    MOVE
  }

  public static Step marking(Located message, Mailbox folder, Mark mark) {
    return inPlace(Kind.MARK, message, folder, mark.toString());
  }

  public static Step labelling(Located message, Mailbox folder, Mailbox label) {
    return inPlace(Kind.LABEL, message, folder, label.name());
  }

  public static Step unlabelling(Located message, Mailbox folder, Mailbox label) {
    return inPlace(Kind.UNLABEL, message, folder, label.name());
  }

  public static Step moving(Located message, Copy now, Mailbox back, List<Mailbox> labels) {
    List<String> names = labels.stream().map(Mailbox::name).toList();
    return new Step(
        Kind.MOVE,
        now.mailbox().name(),
        now.uid(),
        now.arrival(),
        now.size(),
        message.identity(),
        back.name(),
        names);
  }

  public String inWords() {
    return switch (kind) {
      case MARK -> "mark " + target;
      case LABEL -> "apply " + target;
      case UNLABEL -> "remove " + target;
      case MOVE -> "move back to " + target;
    };
  }

  private static Step inPlace(Kind kind, Located message, Mailbox folder, String target) {
    Copy copy = message.in(folder).orElse(message.named().copy());
    return new Step(
        kind,
        folder.name(),
        copy.uid(),
        copy.arrival(),
        copy.size(),
        message.identity(),
        target,
        List.of());
  }
}
