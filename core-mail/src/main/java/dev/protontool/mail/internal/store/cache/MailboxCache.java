package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.imap.OpenMailbox.Stamp;
import dev.protontool.mail.internal.model.Mailbox;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The known copies of one mailbox under one UIDVALIDITY. */
public final class MailboxCache {
  final Mailbox mailbox;
  final long uidValidity;
  final CopyTable copies = new CopyTable();

  /** Says whether its envelopes may keep so many more decoded bytes, and charges for them. */
  final IntPredicate roomToDecode;

  /** The whole mailbox as last listed, and its stamp at that time. */
  public record Latest(Listing listing, Optional<Stamp> stamp) {}

  volatile @Nullable Latest latest;

  /** The UIDs that a search for flags gave, which hold while the server's count of changes does. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  public record Flagged(long changes, long[] uids) {}

  private final Map<String, Flagged> flagged = new ConcurrentHashMap<>();

  // Guarded by the cache.
  long charged;
  long chargedForDetails;
  Instant lastUsed = Instant.MIN;
  boolean evicted;

  MailboxCache(Mailbox mailbox, long uidValidity, BiPredicate<MailboxCache, Integer> room) {
    this.roomToDecode = bytes -> room.test(this, bytes);
    this.mailbox = mailbox;
    this.uidValidity = uidValidity;
  }

  public Mailbox mailbox() {
    return mailbox;
  }

  public long uidValidity() {
    return uidValidity;
  }

  public boolean knows(long uid) {
    return copies.get(uid) != null;
  }

  public int size() {
    return copies.size();
  }

  /** In no order. */
  public List<Copy> copies() {
    return copies.all();
  }

  public @Nullable Latest latest() {
    return latest;
  }

  public void noteListed(Listing listing, Optional<Stamp> stamp) {
    latest = new Latest(listing, stamp);
  }

  public @Nullable Flagged flagged(String keys) {
    return flagged.get(keys);
  }

  public void noteFlagged(String keys, long changes, long[] uids) {
    flagged.put(keys, new Flagged(changes, uids));
  }

  /** Whether the stamp alone shows that a listing holds. */
  public boolean isStill(Listing listing, Optional<Stamp> stamp) {
    return stamp.isPresent() && new Latest(listing, stamp).equals(latest);
  }
}
