package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who fills a mailbox, most mail first.
 *
 * @param total the messages counted, whether or not their sender is listed
 * @param moreSenders how many senders the limit leaves out
 * @param complete false when time ran out, so older mail is not counted; asking again gets further
 * @param searchedBackTo how far back an incomplete count got
 * @param skipped messages that could not be read, and are not counted
 * @param skippedFolders folders that the server lists but would not open
 */
public record Overview(
    int total,
    int unread,
    List<Sender> senders,
    @Sparse int moreSenders,
    boolean complete,
    @Nullable OffsetDateTime searchedBackTo,
    @Sparse List<MessageRef> skipped,
    @NotContent @Sparse List<String> skippedFolders)
    implements Untrusted {

  /**
   * The mail from one address, in any letter case.
   *
   * @param address as its latest message spells it; empty where From holds only a name
   * @param name the display name on its latest message
   * @param latest when that message arrived
   */
  public record Sender(
      // The intake is given this as a From header instead.
      @NotContent String address,
      @Nullable String name,
      int count,
      int unread,
      OffsetDateTime latest) {}
}
