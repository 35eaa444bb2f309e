package dev.protontool.mail;

import dev.protontool.safety.internal.intake.NotContent;
import dev.protontool.safety.internal.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of each message, judged by looking at the server afterwards.
 *
 * @param undoId for {@link Mail#undo}; null when nothing changed that can be undone
 */
public record Changed(
    List<Done> done,
    @NotContent @Sparse List<Failure> failed,
    @NotContent @Nullable String undoId) {

  /**
   * A message that is now as was asked, which it may have been already.
   *
   * @param now its name from here on
   */
  public record Done(long uid, MessageRef now) {}
}
