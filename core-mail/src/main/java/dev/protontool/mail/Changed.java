package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.protontool.mail.internal.arguments.Fitting;
import dev.protontool.safety.Json;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of each message, judged by looking at the server afterwards.
 *
 * @param left what an undo had no time for; the same {@code undoId} goes on
 * @param undoId for {@link Mail#undo}; null when nothing changed that can be undone
 * @param notes what did not go as usual, such as a message that had to be put back
 */
public record Changed(
    List<Done> done,
    @NotContent List<Failure> failed,
    int left,
    @NotContent @Nullable String undoId,
    @NotContent List<String> notes) {
  record Abridged(
      List<Done> done,
      @Sparse int moreDone,
      @Sparse List<Failure> failed,
      @Sparse int moreFailed,
      @Sparse int left,
      @Nullable String undoId,
      @Sparse List<String> notes) {}

  /** As JSON it lists what fits in 8 KB, and counts the rest. */
  @JsonValue
  Abridged abridged() {
    List<Done> someDone = Fitting.within(4300, done, Json::of);
    List<Failure> someFailed = Fitting.within(2400, failed, Json::of);
    return new Abridged(
        someDone,
        done.size() - someDone.size(),
        someFailed,
        failed.size() - someFailed.size(),
        left,
        undoId,
        notes.stream().limit(5).toList());
  }

  /**
   * A message that is now as was asked, which it may have been already.
   *
   * @param now its name from here on
   */
  public record Done(long uid, MessageRef now) {}
}
