package dev.protontool.mail.internal.view;

import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which copies are of a message that a hidden folder or label holds, or of the owner's answer
 * to one, for one call.
 */
public final class HiddenMail {
  private static final int TRIES = 5;

  private final MailStore store;
  private final Contents contents;
  private final HiddenNames names;
  private final HiddenReplies replies;
  private final Set<Copy> met = new HashSet<>();

  /** What the hidden mailboxes held at the latest look; null if there was none, or it failed. */
  private @Nullable Set<Copy> listed;

  public HiddenMail(MailStore store, Contents contents, HiddenNames names, Senders senders) {
    replies = new HiddenReplies(store, contents, senders);
    this.store = store;
    this.contents = contents;
    this.names = names;
  }

  boolean isNone() {
    return names.isEmpty();
  }

  /** Fails unless every name fits, since a typo or a rename must not expose a folder. */
  Folders visibleFolders() {
    return isNone()
        ? store.folders()
        : new Folders(checked().stream().filter(mailbox -> !names.covers(mailbox)).toList());
  }

  boolean hides(Mailbox mailbox) {
    return names.covers(mailbox);
  }

  /** Whether a copy that this call has come across is hidden. */
  boolean hides(Copy copy) {
    return met.contains(copy) || hides(copy.mailbox());
  }

  /** Refuses to make or rename what is hidden, would be, or holds something that is. */
  void requireUntouched(String name, String delimiter) {
    if (names.covers(name)
        || checked().stream()
            .anyMatch(
                mailbox ->
                    hides(mailbox) && (mailbox.name() + delimiter).startsWith(name + delimiter))) {
      throw new ToolException(
          ErrorCode.NOT_PERMITTED,
          "The owner's settings do not allow this change to " + name + ".");
    }
  }

  /** Hidden mail also shows in All Mail and labels, so nothing is saved unless it is known. */
  void saveAllElse() {
    if (isNone() || listed != null) {
      store.save(
          mailbox -> !hides(mailbox),
          Stream.concat(met.stream(), Stream.ofNullable(listed).flatMap(Set::stream))
              .map(ArrivalAndSize::of)
              .collect(Collectors.toSet()));
    }
  }

  /** Looks afresh, so list the copies first. One that cannot be told from hidden mail is hidden. */
  Set<Copy> among(Collection<Copy> copies) {
    if (isNone()) {
      return Set.of();
    }
    try {
      Set<Copy> hidden = lookedUp(copies);
      met.addAll(hidden);
      return hidden;
    } catch (Refused | ToolException e) {
      if (e instanceof ToolException known && known.code() != ErrorCode.STALE_UID) {
        throw known;
      }
      // Its own words would name the folder.
      throw notListed(e);
    }
  }

  private Set<Copy> lookedUp(Collection<Copy> copies) {
    Set<Copy> hidden = allHidden();
    hidden.addAll(replies.among(copies, hidden));
    Map<ArrivalAndSize, List<Copy>> inHidden =
        hidden.stream().collect(Collectors.groupingBy(ArrivalAndSize::of));
    List<Copy> suspects =
        copies.stream().filter(copy -> inHidden.containsKey(ArrivalAndSize.of(copy))).toList();
    Function<Copy, Stream<Copy>> twins =
        copy -> inHidden.getOrDefault(ArrivalAndSize.of(copy), List.of()).stream();
    Map<Copy, MailItem> described = new HashMap<>();
    contents
        .describe(
            Stream.concat(suspects.stream(), suspects.stream().flatMap(twins)).distinct().toList())
        .forEach(message -> described.put(message.copy(), message));
    return suspects.stream()
        .filter(
            copy ->
                twins
                    .apply(copy)
                    .anyMatch(
                        twin -> {
                          MailItem ours = described.get(copy);
                          MailItem theirs = described.get(twin);
                          return ours == null || theirs == null || ours.isSameMessageAs(theirs);
                        }))
        .collect(Collectors.toSet());
  }

  /**
   * Mail that moves from one hidden folder to another can escape both listings, but not without
   * using up a UID.
   */
  private Set<Copy> allHidden() {
    List<Mailbox> mailboxes = checked().stream().filter(this::hides).toList();
    List<Mailbox> watched = mailboxes.subList(0, mailboxes.size() - 1);
    listed = null;
    Set<Copy> copies = new HashSet<>();
    List<Long> after = watched.stream().map(store::uidNext).toList();
    for (int tries = 1; tries <= TRIES; tries++) {
      List<Long> before = after;
      mailboxes.forEach(mailbox -> copies.addAll(store.of(mailbox).candidates()));
      after = watched.stream().map(store::uidNext).toList();
      if (after.equals(before)) {
        listed = copies;
        return copies;
      }
    }
    throw notListed(null);
  }

  private static ToolException notListed(@Nullable RuntimeException cause) {
    return new ToolException(
        ErrorCode.FAILED,
        "A folder of PROTON_HIDDEN_FOLDERS could not be listed, so nothing can be shown. Try again.",
        cause);
  }

  private List<Mailbox> checked() {
    List<Mailbox> all = store.folders().all();
    names
        .firstUnmatched(all)
        .ifPresent(
            entry -> {
              throw new ToolException(
                  ErrorCode.NOT_CONFIGURED,
                  "Entry %s of PROTON_HIDDEN_FOLDERS matches no folder or label, so no mail is shown. It may be mistyped or renamed: the owner can correct it, and restart."
                      .formatted(entry));
            });
    if (names.coverEverything(all)) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "PROTON_HIDDEN_FOLDERS covers All Mail, which holds every message, so no mail is shown. The owner can take it out, and restart.");
    }
    return all;
  }
}
