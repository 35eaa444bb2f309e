package dev.protontool.mail.internal.store;

import dev.protontool.mail.FolderStatus;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MailboxEnd;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.mail.internal.store.cache.SureTwins;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.store.connection.Connections;
import dev.protontool.mail.internal.store.connection.Pool;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.store.disk.DiskCache;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.AccountLock;
import dev.protontool.safety.shared.gate.Permit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what every mailbox holds now, for one call. */
public final class MailStore {
  public static final String DELETED = "DELETED";

  private static final int TRIES = 3;

  private final Connections imap;
  private final Cache cache;
  private final Lister lister;
  private final CallBudget call;
  private final List<String> unopened = new ArrayList<>();
  private final Map<String, Long> windows = new HashMap<>();
  private final DiskCache disk;
  private final Map<Mailbox, Listing> listed = new HashMap<>();
  private final Set<Mailbox> needless = new HashSet<>();

  /** Where each mailbox ended when this call last looked into it. */
  private final Map<Mailbox, MailboxEnd> ends = new HashMap<>();

  /** Each mailbox's count of changes when this call listed it. */
  private final Map<MailboxCache, Long> changesWhenListed = new HashMap<>();

  /**
   * Asked in advance where more folders are large than connections can stay open, since nearly
   * every search asks it and would have to open the folder once more.
   */
  private final Map<MailboxCache, long[]> deletedWhenListed = new HashMap<>();

  private final Set<Mailbox> shrunk;
  private boolean hasChangedOrWaited;
  private Folders folders;

  public MailStore(
      Connections imap,
      DiskCache disk,
      Cache cache,
      Contents contents,
      CallBudget call,
      Predicate<Mailbox> namedInProgress) {
    this.imap = imap;
    this.cache = cache;
    this.disk = disk;
    this.lister = new Lister(imap, disk, cache, contents, call, namedInProgress);
    this.call = call;
    this.shrunk = contents.shrunk();
    this.folders = imap.folders();
  }

  /** As they were when the call began, or were last refreshed. */
  public Folders folders() {
    return folders;
  }

  public Folders refreshFolders() {
    folders = imap.folders();
    return folders;
  }

  public Dialect dialect() {
    return imap.dialect();
  }

  public boolean can(String capability) {
    return imap.capabilities().contains(capability);
  }

  public ToolException explain(RuntimeException trouble) {
    return imap.explain(trouble);
  }

  /** Runs {@code work} under the lock, unless the server was seen to fail while this waited. */
  public <T> T exclusively(AccountLock lock, Supplier<T> work) {
    Runnable outageCheck = imap.outageCheck();
    return lock.holding(
        () -> {
          outageCheck.run();
          return work.get();
        });
  }

  /** The only way to change anything on the server. */
  public MailWriter writer(Permit permit, String digest) {
    permit.redeem(digest);
    lister.reportNoMore();
    hasChangedOrWaited = true;
    return new MailWriter(imap);
  }

  /** Says that the call will read most envelopes of what it lists. */
  public void expectEnvelopes() {
    lister.wantEnvelopes();
  }

  /** Has other work started whenever the call is about to wait long for dates alone. */
  public void whenListingIsLong(Runnable start) {
    lister.whenLong(start);
  }

  public Timeline of(Mailbox mailbox) {
    return listing(mailbox).alone();
  }

  /**
   * Every folder and label. One that cannot be opened is left out, and is in {@link #unseenSince}.
   */
  public Timeline everywhere() {
    Timeline all = oneAfterAnother();
    // Mail that moves to a folder which has just been listed seems to be in none.
    for (int tries = 1; tries < TRIES && all.hasUnconfirmedOrphans(); tries++) {
      Timeline again = oneAfterAnother();
      if (again.listings().equals(all.listings())) {
        again.confirm();
      }
      all = again;
    }
    return all;
  }

  private Timeline oneAfterAnother() {
    List<Listing> listings = new ArrayList<>();
    MailboxEnd counted = null;
    for (Mailbox mailbox :
        folders.everywhere().stream().sorted(Comparator.comparing(Mailbox::isView)).toList()) {
      try {
        counted = mailbox.isView() ? endIfAllFiled(mailbox, listings).orElse(null) : null;
        if (counted == null) {
          listings.add(listing(mailbox));
        } else {
          needless.add(mailbox);
        }
      } catch (Refused e) {
        unopened.add(mailbox.name());
      }
    }
    Timeline all = cache.timeline(listings);
    cache.keep(new SureTwins(all, dialect()::isWithinAllMail, counted));
    return all;
  }

  /**
   * Listing All Mail costs as much as listing every folder, and adds only mail that has no folder.
   * There is none of that when the folders account for its size.
   */
  private Optional<MailboxEnd> endIfAllFiled(Mailbox allMail, List<Listing> others) {
    return cache.hasListed(allMail)
        ? Optional.empty()
        : imap.endIfNoMoreThan(
            allMail, cache.timeline(others).fewestFiled(dialect()::isWithinAllMail));
  }

  /** The folders that would not open, or show too little of the mail that arrived since then. */
  public List<String> unseenSince(long second) {
    return Stream.concat(unopened.stream(), windowedSince(second).stream()).distinct().toList();
  }

  /** The mailboxes that mail was seen to leave after this call had listed it there. */
  public Set<Mailbox> shrunk() {
    return Set.copyOf(shrunk);
  }

  public void forgetShrunk() {
    shrunk.clear();
  }

  /** The folders of which only the newest mail shows, and not all since then. */
  public List<String> windowedSince(long second) {
    return windows.keySet().stream()
        .filter(name -> windows.getOrDefault(name, second) >= second)
        .sorted()
        .toList();
  }

  /** Opens the mailbox first, since a server counts an open one from its snapshot. */
  public FolderStatus status(Mailbox mailbox) {
    return imap.reading(
        mailbox,
        open -> {
          OpenMailbox.Counts counts = open.counts();
          return new FolderStatus(
              mailbox.name(),
              counts.messages(),
              counts.unseen(),
              counts.uidNext(),
              open.uidValidity());
        });
  }

  /** The mail above the UID that {@code lastKnown} gives for the present UIDVALIDITY. */
  public Listing after(Mailbox mailbox, LongUnaryOperator lastKnown) {
    return imap.reading(
        mailbox,
        open -> {
          long last = lastKnown.applyAsLong(open.uidValidity());
          return lister.part(open, cacheOf(mailbox, open), open.uidsAfter(last));
        });
  }

  /** The newest mail, found without listing a whole mailbox. */
  public List<Copy> newest(Mailbox mailbox, int most) {
    return imap.reading(
        mailbox,
        open -> {
          MailboxCache shelf = cacheOf(mailbox, open);
          MailboxCache.Latest known = shelf.latest();
          Listing listing =
              known != null && shelf.isStill(known.listing(), open.stamp())
                  ? known.listing()
                  : lister.part(open, shelf, likelyNewest(open.uids(), most));
          return listing.newestFirst().stream().limit(most).toList();
        });
  }

  private long[] likelyNewest(long[] uids, int most) {
    int firstSynced = dialect().numbersOldMailBackwards() ? most : 0;
    return IntStream.range(0, uids.length)
        .filter(at -> at < firstSynced || at >= uids.length - most)
        .mapToLong(at -> uids[at])
        .toArray();
  }

  /** Those of the UIDs that exist now, if the numbering is still the expected one. */
  public Map<Long, Copy> present(Mailbox mailbox, List<Long> uids, @Nullable Long expected) {
    return imap.reading(
        mailbox,
        open -> {
          mailbox.requireNumbering(open.uidValidity(), expected);
          long[] asked = uids.stream().mapToLong(Long::longValue).sorted().distinct().toArray();
          return lister.present(open, cacheOf(mailbox, open), asked).newestFirst().stream()
              .collect(Collectors.toMap(Copy::uid, copy -> copy));
        });
  }

  /**
   * Tests for flags, the one thing that every server searches correctly and cheaply. Each mailbox
   * is asked once, when it is first needed.
   *
   * @param keys IMAP search keys
   */
  public Predicate<Copy> flagTest(String keys) {

    Map<MailboxCache, long[]> matching = new HashMap<>();
    Function<MailboxCache, long[]> ask = shelf -> flagged(shelf, keys);
    return copy ->
        Arrays.binarySearch(matching.computeIfAbsent(copy.shelf(), ask), copy.uid()) >= 0;
  }

  /** Brings the cache on disk up to what this call has seen of the {@code kept} mailboxes. */
  public void save(Predicate<Mailbox> kept, Set<ArrivalAndSize> leftOut) {
    disk.save(
        new DiskCache.Seen(
            folders.all().stream()
                .filter(kept)
                .filter(mailbox -> listed.containsKey(mailbox) || !needless.contains(mailbox))
                .toList(),
            cache.keepsAnything() ? List.copyOf(listed.values()) : List.of(),
            leftOut));
  }

  /** The UID that the next message will get. It opens no mailbox. */
  public long uidNext(Mailbox mailbox) {
    return end(mailbox).uidNext();
  }

  /** The same with its numbering. */
  public MailboxEnd end(Mailbox mailbox) {
    return imap.end(mailbox);
  }

  /** The same as this call has seen it, and else as cheaply as it can be had. */
  public MailboxEnd endAsSeen(Mailbox mailbox) {
    if (!ends.containsKey(mailbox) && isDearToOpen(mailbox)) {
      // To ask about a closed mailbox costs as much as to open it, and does so every time.
      imap.reading(mailbox, open -> noteEnd(mailbox, open));
    }
    return Optional.ofNullable(ends.get(mailbox)).orElseGet(() -> end(mailbox));
  }

  /** Returns when a mailbox may have mail above a UID, and at the latest after {@code patience}. */
  public void awaitMail(Mailbox mailbox, long uidValidity, long lastUid, Duration patience) {
    hasChangedOrWaited = true;
    imap.awaitChange(
        mailbox,
        patience,
        open ->
            open.uidValidity() != uidValidity
                || Arrays.stream(open.uids()).anyMatch(uid -> uid > lastUid));
  }

  private long[] flagged(MailboxCache shelf, String keys) {
    long[] deleted = deletedWhenListed.get(shelf);
    if (deleted != null && keys.equals(DELETED) && !hasChangedOrWaited) {
      return deleted;
    }
    MailboxCache.Flagged known = shelf.flagged(keys);
    if (known != null
        && !hasChangedOrWaited
        && known.changes() == changesWhenListed.getOrDefault(shelf, 0L)) {
      return known.uids();
    }
    return imap.reading(
        shelf.mailbox(),
        open -> {
          shelf.mailbox().requireNumbering(open.uidValidity(), shelf.uidValidity());
          long[] uids = open.search(keys);
          Listing listing = listed.get(shelf.mailbox());
          if (listing != null
              && !shelf.isStill(listing, open.stamp())
              && !listing.isWithin(open.uids())) {
            shrunk.add(shelf.mailbox());
          }
          if (open.changesWhenOpened() > 0) {
            shelf.noteFlagged(keys, open.changesWhenOpened(), uids);
          }
          return uids;
        });
  }

  private Listing listing(Mailbox mailbox) {
    Listing listing =
        imap.reading(
            mailbox,
            open -> {
              MailboxCache shelf = cacheOf(mailbox, open);
              changesWhenListed.put(shelf, open.changesSoFar());
              boolean isReopened = shelf.latest() != null && !open.isReused();
              Listing whole = lister.whole(open, shelf);
              deletedWhenListed.remove(shelf);
              if (isReopened && isDearToOpen(mailbox) && mailbox.isRealFolder()) {
                deletedWhenListed.put(shelf, open.search(DELETED));
              }
              return whole;
            });
    listed.put(mailbox, listing);
    List<Copy> copies = listing.newestFirst();
    // Yahoo lifts its window only for clients that use UIDONLY.
    if (copies.size() == Dialect.WINDOW
        && (dialect().hasWindow() || can("UIDONLY") || status(mailbox).total() > Dialect.WINDOW)) {
      windows.put(mailbox.name(), copies.get(copies.size() - 1).arrival());
    }
    return listing;
  }

  /** As far as is known. */
  private boolean isDearToOpen(Mailbox mailbox) {
    return dialect().keepsMailboxesOpen()
        && cache.sizeOf(mailbox).orElse(Integer.MAX_VALUE) >= Pool.WORTH_KEEPING_OPEN;
  }

  private MailboxCache cacheOf(Mailbox mailbox, OpenMailbox open) {
    return cache.shelf(mailbox, noteEnd(mailbox, open).uidValidity(), call);
  }

  private OpenMailbox noteEnd(Mailbox mailbox, OpenMailbox open) {
    ends.remove(mailbox);
    open.stamp()
        .ifPresent(stamp -> ends.put(mailbox, new MailboxEnd(open.uidValidity(), stamp.uidNext())));
    return open;
  }
}
