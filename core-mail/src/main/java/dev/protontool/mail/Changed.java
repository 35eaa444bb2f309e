package dev.protontool.mail;

import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of each message, judged by looking at the server afterwards.
 *
 * @param undoId for {@link Mail#undo}; null when nothing changed that can be undone
 * @param notes what did not go as usual, such as a message that had to be put back
 */
public record Changed(
    List<Done> done,
    @NotContent @Sparse List<Failure> failed,
    @NotContent @Nullable String undoId,
    @NotContent @Sparse List<String> notes) {

  /**
   * A message that is now as was asked, which it may have been already.
   *
   * @param now its name from here on
   */
  public record Done(long uid, MessageRef now) {}
}
