package dev.protontool.mail.internal.index;

import dev.protontool.mail.FolderStatus;
import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Imap;
import dev.protontool.mail.internal.imap.OpenMailbox;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.imap.Token;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says what mailboxes hold now, for one call. */
public final class Index {
  private final Imap imap;
  private final Cache cache;
  private final Lister lister;
  private final Call call;
  private final List<String> unopened = new ArrayList<>();

  public Index(Imap imap, Cache cache, Contents contents, Call call) {
    this.imap = imap;
    this.cache = cache;
    this.lister = new Lister(cache, contents, call);
    this.call = call;
  }

  /** Says that the call will read most envelopes of what it lists. */
  public void expectEnvelopes() {
    if (imap.dialect().sendsEnvelopesCheaply()) {
      lister.wantEnvelopes();
    }
  }

  /** Frees memory for work that needs this many bytes for a moment. */
  public void makeRoom(long bytes) {
    cache.makeRoom(bytes);
  }

  public Timeline of(Mailbox mailbox) {
    return of(mailbox, Sieve.NONE);
  }

  public Timeline of(Mailbox mailbox, Sieve sieve) {
    return listing(mailbox, sieve).alone();
  }

  /** These mailboxes, all of which must open. */
  public Timeline of(List<Mailbox> mailboxes) {
    return cache.timeline(mailboxes.stream().map(mailbox -> listing(mailbox, Sieve.NONE)).toList());
  }

  public Timeline everywhere() {
    return everywhere(Sieve.NONE);
  }

  /** Every folder and label. One that cannot be opened is left out, and is in {@link #unopened}. */
  public Timeline everywhere(Sieve sieve) {
    List<Listing> listings = new ArrayList<>();
    List<Mailbox> allMailLast =
        call.folders().everywhere().stream().sorted(Comparator.comparing(Mailbox::isView)).toList();
    for (Mailbox mailbox : allMailLast) {
      try {
        if (!mailbox.isView() || mayHoldMore(mailbox, listings)) {
          listings.add(listing(mailbox, sieve));
        }
      } catch (Refused e) {
        unopened.add(mailbox.name());
      }
    }
    return cache.timeline(listings);
  }

  /**
   * Listing All Mail costs as much as listing every folder, and adds only mail that has no folder.
   * There is none of that when the folders account for its size.
   */
  private boolean mayHoldMore(Mailbox allMail, List<Listing> others) {
    return cache.hasListed(allMail)
        || imap.reading(allMail, OpenMailbox::size)
            != cache.timeline(others).fewestFiled(imap.dialect()::isWithinAllMail);
  }

  public List<String> unopened() {
    return List.copyOf(unopened);
  }

  /** Opens the mailbox first, since a server counts an open one from its snapshot. */
  public FolderStatus status(Mailbox mailbox) {
    return imap.reading(
        mailbox,
        open -> {
          Token counts = open.status();
          call.reports(mailbox.name(), open.uidValidity());
          return new FolderStatus(
              mailbox.name(),
              counts.get("MESSAGES").number(),
              counts.get("UNSEEN").number(),
              counts.get("UIDNEXT").number(),
              open.uidValidity());
        });
  }

  /** The part of a mailbox that {@code choice} picks from its UIDs. */
  public Listing part(Mailbox mailbox, Function<OpenMailbox, long[]> choice) {
    return imap.reading(
        mailbox, open -> lister.part(open, shelf(mailbox, open), choice.apply(open)));
  }

  /** Those of the UIDs that exist now, if the numbering is still the expected one. */
  public List<Copy> present(Mailbox mailbox, List<Long> uids, @Nullable Long expected) {
    return imap.reading(
        mailbox,
        open -> {
          requireNumbering(mailbox, open.uidValidity(), expected);
          long[] asked = uids.stream().mapToLong(Long::longValue).sorted().toArray();
          return lister.present(open, shelf(mailbox, open), asked).newestFirst();
        });
  }

  /**
   * Tests for flags, the one thing that every server searches correctly and cheaply. Each mailbox
   * is asked once, when it is first needed.
   *
   * @param keys IMAP search keys, or empty for any flags
   */
  public Predicate<Copy> flagTest(String keys) {
    if (keys.isEmpty()) {
      return copy -> true;
    }
    Map<Shelf, long[]> matching = new HashMap<>();
    Function<Shelf, long[]> ask = shelf -> search(shelf, keys);
    return copy -> Arrays.binarySearch(matching.computeIfAbsent(copy.shelf, ask), copy.uid()) >= 0;
  }

  private long[] search(Shelf shelf, String keys) {
    return imap.reading(
        shelf.mailbox,
        open -> {
          requireNumbering(shelf.mailbox, open.uidValidity(), shelf.uidValidity);
          return open.search(keys);
        });
  }

  public static void requireNumbering(Mailbox mailbox, long actual, @Nullable Long expected) {
    if (expected != null && expected != actual) {
      throw new ToolException(
          ErrorCode.STALE_UID,
          "The UIDs of %s have changed: its uidvalidity is now %s, not %s, so the same number may be another message. Search again, and use the new uid and uidvalidity."
              .formatted(mailbox.name(), actual, expected));
    }
  }

  private Listing listing(Mailbox mailbox, Sieve sieve) {
    return imap.reading(
        mailbox,
        open -> {
          Shelf shelf = shelf(mailbox, open);
          return sieve
              .keeps(open)
              .map(uids -> lister.sieved(open, shelf, uids))
              .orElseGet(() -> lister.whole(open, shelf));
        });
  }

  private Shelf shelf(Mailbox mailbox, OpenMailbox open) {
    return cache.shelf(mailbox, open.uidValidity(), call);
  }
}
