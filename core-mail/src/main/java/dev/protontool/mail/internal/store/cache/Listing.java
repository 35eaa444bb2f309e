package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.model.Mailbox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Copies of one mailbox at one moment. Compared by identity: an unchanged mailbox keeps its own.
 */
public final class Listing {
  private final MailboxCache shelf;
  private final long[] uids;
  private final List<Copy> newestFirst;
  private @Nullable Timeline alone;

  public Listing(MailboxCache shelf, long[] uids) {
    this.shelf = shelf;
    this.uids = uids;
    List<Copy> copies = new ArrayList<>(uids.length);
    for (int i = uids.length - 1; i >= 0; i--) {
      Copy copy = shelf.copies.get(uids[i]);
      if (copy != null) {
        copies.add(copy);
      }
    }
    // By arrival, as Bridge gives the newest mail the lowest UIDs. Ties keep the higher UID first.
    copies.sort(Comparator.comparingLong(Copy::arrival).reversed());
    newestFirst = List.copyOf(copies);
  }

  private Listing(Listing whole, List<Copy> kept) {
    shelf = whole.shelf;
    uids = whole.uids;
    newestFirst = kept;
  }

  public Listing without(Set<Copy> unwanted) {
    List<Copy> kept = newestFirst.stream().filter(copy -> !unwanted.contains(copy)).toList();
    return kept.size() == newestFirst.size() ? this : new Listing(this, kept);
  }

  /** Of all that was listed, whatever has been left out since. */
  public OptionalLong lastUid() {
    return uids.length == 0 ? OptionalLong.empty() : OptionalLong.of(uids[uids.length - 1]);
  }

  public Mailbox mailbox() {
    return shelf.mailbox;
  }

  public long uidValidity() {
    return shelf.uidValidity;
  }

  public List<Copy> newestFirst() {
    return newestFirst;
  }

  public synchronized Timeline alone() {
    if (alone == null) {
      alone = new Timeline(List.of(this));
    }
    return alone;
  }

  public boolean isWithin(long[] current) {
    return Arrays.stream(uids).allMatch(uid -> Arrays.binarySearch(current, uid) >= 0);
  }

  public boolean holdsExactly(long[] current) {
    return newestFirst.size() == current.length && Arrays.equals(uids, current);
  }
}
