package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.model.Mailbox;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The copies of several mailboxes, newest first, then in the order of their mailboxes. Copies with
 * the same arrival time and size are twins: only twins can be one message.
 */
public final class Timeline {
  private final List<Listing> listings;
  private final List<Copy> all;
  private final List<Copy> candidates;
  private final Set<Copy> possibleRepeats = new HashSet<>();

  /** Kept once the cache holds every envelope, and dropped with this timeline. */
  private volatile @Nullable EnvelopeScan census;

  private volatile boolean confirmed;

  /** The listings come in {@link Mailbox#HOME_FIRST} order. */
  public Timeline(List<Listing> listings) {
    this.listings = listings;
    if (listings.size() == 1) {
      all = listings.get(0).newestFirst();
      candidates = all;
      return;
    }
    all = new ArrayList<>();
    listings.forEach(listing -> all.addAll(listing.newestFirst()));
    all.sort(Comparator.comparingLong(Copy::arrival).reversed());
    candidates = new ArrayList<>();
    for (int start = 0, end = 0; start < all.size(); start = end) {
      while (end < all.size() && all.get(end).arrival() == all.get(start).arrival()) {
        end++;
      }
      if (isOneMessageAtHome(start, end)) {
        candidates.add(all.get(start));
      } else {
        chooseCandidates(all.subList(start, end));
      }
    }
  }

  public @Nullable EnvelopeScan census() {
    return census;
  }

  public void keepCensus(EnvelopeScan whole) {
    census = whole;
  }

  public List<Listing> listings() {
    return listings;
  }

  /** At least one copy of every message, and seldom more. */
  public List<Copy> candidates() {
    return candidates;
  }

  /** The candidates that arrived from one second up to, but not in, another. */
  public List<Copy> between(long since, long before) {
    return candidates.subList(
        firstWhere(candidates, copy -> copy.arrival() < before),
        firstWhere(candidates, copy -> copy.arrival() < since));
  }

  /** Whether an earlier candidate might be the same message. */
  public boolean mayRepeat(Copy candidate) {
    return !possibleRepeats.isEmpty() && possibleRepeats.contains(candidate);
  }

  /** Every copy that arrived with this one and has its size, itself included, in order. */
  public List<Copy> twins(Copy copy) {
    return at(copy.arrival(), copy.size());
  }

  public List<Copy> at(long arrival, long size) {
    int start = firstWhere(all, other -> other.arrival() <= arrival);
    int end = firstWhere(all, other -> other.arrival() < arrival);
    return all.subList(start, end).stream().filter(other -> other.size() == size).toList();
  }

  /** Whether it shows mail in no folder, and no second listing has agreed with it. */
  public boolean hasUnconfirmedOrphans() {
    if (!confirmed && candidates.stream().allMatch(copy -> copy.mailbox().isRealFolder())) {
      confirm();
    }
    return !confirmed;
  }

  public void confirm() {
    confirmed = true;
  }

  /** At least how many different messages the real folders that count hold between them. */
  public long fewestFiled(Predicate<Mailbox> counts) {
    Predicate<Mailbox> filed = counts.and(Mailbox::isRealFolder);
    long copies =
        listings.stream()
            .filter(listing -> filed.test(listing.mailbox()))
            .mapToLong(listing -> listing.newestFirst().size())
            .sum();
    // Twins in one folder are two messages, but one message can be in both INBOX and Sent.
    return copies
        - possibleRepeats.stream()
            .filter(copy -> filed.test(copy.mailbox()))
            .filter(copy -> !twins(copy).get(0).shelf.equals(copy.shelf))
            .count();
  }

  /** The first index from which a test holds to the end of the list. */
  public static int firstWhere(List<Copy> copies, Predicate<Copy> test) {
    int low = 0;
    int high = copies.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(copies.get(middle))) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Nearly every second holds this, which needs no counting. */
  private boolean isOneMessageAtHome(int start, int end) {
    Copy home = all.get(start);
    for (int i = start + 1; i < end; i++) {
      Copy other = all.get(i);
      if (other.mailbox().isRealFolder()
          || other.size() != home.size()
          || other.shelf.equals(all.get(i - 1).shelf)) {
        return false;
      }
    }
    return !home.mailbox().isDiscard();
  }

  /**
   * A label or All Mail repeats what real folders hold, so its copies count only where it has more
   * twins than any mailbox before it. That finds mail with no folder and fetches nothing twice.
   */
  private void chooseCandidates(List<Copy> sameSecond) {
    Map<Long, Integer> mostSoFar = new HashMap<>();
    Set<Long> sizesChosen = new HashSet<>();
    for (int start = 0, end = 0; start < sameSecond.size(); start = end) {
      MailboxCache shelf = sameSecond.get(start).shelf;
      Map<Long, Integer> here = new HashMap<>();
      for (; end < sameSecond.size() && sameSecond.get(end).shelf.equals(shelf); end++) {
        here.merge(sameSecond.get(end).size(), 1, Integer::sum);
      }
      for (Copy copy : sameSecond.subList(start, end)) {
        if (shelf.mailbox.isRealFolder()
            || here.getOrDefault(copy.size(), 0) > mostSoFar.getOrDefault(copy.size(), 0)) {
          candidates.add(copy);
          if (!sizesChosen.add(copy.size())) {
            possibleRepeats.add(copy);
          }
        }
      }
      if (!shelf.mailbox.isDiscard()) {
        here.forEach((size, count) -> mostSoFar.merge(size, count, Math::max));
      }
    }
  }
}
