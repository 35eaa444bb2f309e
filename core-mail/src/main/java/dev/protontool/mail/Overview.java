package dev.protontool.mail;

import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What fills a mailbox.
 *
 * @param scope where the mail was counted, in words
 * @param total the messages counted, whether or not their group is listed
 * @param bytes their size as mail. A file takes about a quarter less where it is stored decoded
 * @param senders null unless the mail is grouped by sender
 * @param moreSenders how many senders the limit leaves out
 * @param groups null if the mail is grouped by sender
 * @param complete false when time ran out, so older mail is not counted; asking again gets further
 * @param searchedBackTo how far back an incomplete count got
 * @param skipped messages that could not be read, and are not counted
 * @param skippedFolders folders that the server lists but would not open
 */
public record Overview(
    @NotContent String scope,
    int total,
    int unread,
    long bytes,
    @Nullable List<Sender> senders,
    @Sparse int moreSenders,
    @Nullable List<Group> groups,
    @Sparse int moreGroups,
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
      long bytes,
      OffsetDateTime latest) {}

  /**
   * The mail of one domain, list, alias, folder or month.
   *
   * @param key such as {@code shop.example} or {@code 2026-07}
   * @param name for a list, the sender's name on its latest message
   * @param senderDomains for an alias, the domains that write to it most, each with its count
   */
  public record Group(
      String key,
      @Nullable String name,
      int count,
      int unread,
      long bytes,
      OffsetDateTime latest,
      @Sparse Map<String, Integer> senderDomains,
      @Sparse int moreSenderDomains) {}
}
