package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Address;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The meetings of some days that mail knows of, in order.
 *
 * @param more how many later ones do not fit; ask again from the day of the last
 * @param complete false when time ran out before the oldest mail; asking again gets further
 * @param skipped messages whose calendar could not be read, or whose repeats were not expanded
 * @param skippedFolders folders that the server lists but would not open
 */
public record Events(
    @NotContent String note,
    LocalDate since,
    LocalDate before,
    List<Event> events,
    @Sparse int more,
    boolean complete,
    @Sparse List<MessageRef> skipped,
    @Sparse int moreSkipped,
    @NotContent @Sparse List<String> skippedFolders)
    implements Untrusted {
  public static final String ONLY_MAIL =
      "This sees only mail. The calendar may hold other meetings, and answers given elsewhere.";

  /** What the owner has said by mail to the present version of an invitation. */
  public enum Answer {
    ACCEPTED,
    TENTATIVE,
    DECLINED,
    UNANSWERED,
    /** It is the owner who invites. */
    ORGANISER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One meeting, or one occurrence of a series.
   *
   * @param start in the local time zone
   * @param end for whole days, the midnight after the last
   * @param zoneUnknown its sender named a zone that nobody knows, so the times are as written
   * @param answer null for a booking or the like, which asks for none
   * @param clashesWith the titles of up to three meetings that overlap it and are not declined
   * @param ref the message with its present version, which is the one to answer
   */
  public record Event(
      OffsetDateTime start,
      OffsetDateTime end,
      @Sparse boolean allDay,
      @Sparse boolean zoneUnknown,
      String title,
      @Nullable String location,
      @Nullable Address organiser,
      @Sparse boolean repeats,
      @Nullable Answer answer,
      @Sparse List<String> clashesWith,
      @JsonUnwrapped MessageRef ref)
      implements OfMessage {}
}
