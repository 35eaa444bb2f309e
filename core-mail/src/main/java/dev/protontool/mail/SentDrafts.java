package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of each of several drafts. One that is not sent stays in Drafts. */
public record SentDrafts(
    @NotContent List<Entry> sent,
    @NotContent @Sparse List<Entry> scheduled,
    @NotContent @Sparse List<Failure> failed) {
  /** The most that one call sends, and one question shows. */
  public static final int MOST = 25;

  /**
   * One mail that has gone, or waits for its time.
   *
   * @param uid the one that its draft had
   */
  public record Entry(
      long uid,
      @Nullable String messageId,
      List<String> recipients,
      @Sparse List<String> notes,
      @JsonUnwrapped @Nullable Timed timed) {}
}
