package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The people who fit a name. Those whom the owner has written to come first.
 *
 * @param more how many others fit
 * @param complete false when time ran out before the oldest mail; asking again gets further
 * @param skippedFolders folders that the server lists but would not open
 */
public record Contacts(
    List<Contact> contacts,
    @Sparse int more,
    boolean complete,
    @NotContent @Sparse List<String> skippedFolders)
    implements Untrusted {
  /**
   * One address.
   *
   * @param name one that fits, as the owner last wrote it, or else its holder; anyone can take any
   *     name
   * @param sent how many messages in Sent went to it
   * @param received how many came from it
   * @param last when the latest message that names it arrived
   */
  public record Contact(
      // The intake is given this as a header instead.
      @NotContent String address,
      @Nullable String name,
      int sent,
      int received,
      OffsetDateTime last) {}
}
