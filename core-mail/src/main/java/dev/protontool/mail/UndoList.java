package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;

/** The changes of the last 30 days that can still be undone, newest first. */
public record UndoList(@NotContent List<Entry> changes) {
  /**
   * One change.
   *
   * @param action what it did, such as {@code move to Trash}
   * @param messages how many of its messages are still to be put back
   */
  public record Entry(String undoId, OffsetDateTime time, String action, @Sparse int messages) {}
}
