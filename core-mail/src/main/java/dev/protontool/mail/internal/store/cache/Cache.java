package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds what is known within a budget of memory. When it is full a call is slower, never wrong. A
 * scan does not evict what it has just read, or a mailbox a little too large would never hit.
 *
 * <p>What is dearest to lose may fill most of the budget, and each other kind stops earlier.
 */
public final class Cache {
  /** The copy, and its places in the table, the listing and the timeline. */
  private static final int BYTES_PER_COPY = 112;

  /** Its item in the timeline's census. */
  private static final int BYTES_PER_ENVELOPE = 36;

  /** The rest is left for the dates of new mail, which would else push out a whole mailbox. */
  private static final double ENVELOPES_UP_TO = 0.95;

  /** Signatures and headers, which only loading the message gives again. */
  private static final double DETAILS_UP_TO = 0.8;

  /** What an envelope can decode again by itself. */
  private static final double DECODED_UP_TO = 0.6;

  /** What a call has used is not evicted for its own sake. */
  public interface Call {
    Instant started();
  }

  private final long budget;
  private final Map<Mailbox, MailboxCache> shelves = new HashMap<>();
  private final Map<Copy, String> texts = new LinkedHashMap<>(16, 0.75f, true);
  private long shelfBytes;
  private long textBytes;
  private SharedParts shared = new SharedParts();
  private boolean mayShareInVain;
  private @Nullable Timeline timeline;
  private @Nullable SureTwins sureTwins;

  public Cache(long bytes) {
    // A small heap must still have room to open an attachment.
    budget = Math.min(bytes, Runtime.getRuntime().maxMemory() / 2);
  }

  public synchronized MailboxCache shelf(Mailbox mailbox, long uidValidity, Call call) {
    MailboxCache shelf = shelves.get(mailbox);
    if (shelf == null || shelf.uidValidity != uidValidity) {
      if (shelf != null) {
        evict(shelf);
      }
      shelf = new MailboxCache(mailbox, uidValidity, this::reserveDecoded);
      shelves.put(mailbox, shelf);
    }
    shelf.lastUsed = call.started();
    return shelf;
  }

  /** Always succeeds, since nothing can be ordered without dates; {@link #trim} settles up. */
  public synchronized Copy add(Copy copy) {
    Copy known = copy.shelf.copies.putIfAbsent(copy);
    if (known != null) {
      return known;
    }
    charge(copy, BYTES_PER_COPY);
    return copy;
  }

  /** Takes a copy that comes with what is known of it, and keeps that if there is room. */
  public synchronized void restore(Copy stored, Call call) {
    if (stored.shelf.knows(stored.uid())) {
      return;
    }
    Copy copy = add(new Copy(stored.shelf, stored.uid(), stored.arrival(), stored.size()));
    if (stored.hasFilesInBody()) {
      copy.noteFilesInBody();
    }
    Optional.ofNullable(stored.envelope).ifPresent(known -> keepEnvelope(copy, known, call));
    Optional.ofNullable(stored.signature).ifPresent(known -> keepSignature(copy, known, call));
    Optional.ofNullable(stored.documentSignature)
        .ifPresent(known -> keepDocumentSignature(copy, known, call));
    Optional.ofNullable(stored.origin).ifPresent(known -> keepOrigin(copy, known, call));
  }

  /** Whether to fetch more in advance would only push out what is here. */
  public synchronized boolean isNearlyFull() {
    return withoutTexts() >= budget * DETAILS_UP_TO * 0.95;
  }

  public synchronized boolean hasRoomToDecode() {
    return withoutTexts() < budget * DECODED_UP_TO * 0.95;
  }

  /** What it counts against its budget. */
  public synchronized long bytes() {
    return withoutTexts() + textBytes;
  }

  /** How many of a mailbox's messages it knows of. */
  public synchronized OptionalInt sizeOf(Mailbox mailbox) {
    MailboxCache shelf = shelves.get(mailbox);
    return shelf == null ? OptionalInt.empty() : OptionalInt.of(shelf.size());
  }

  public synchronized boolean hasListed(Mailbox mailbox) {
    MailboxCache shelf = shelves.get(mailbox);
    return shelf != null && shelf.latest != null;
  }

  public boolean keepsAnything() {
    return budget > 0;
  }

  public synchronized void remove(Copy copy) {
    if (copy.shelf.copies.remove(copy)) {
      Envelope envelope = copy.envelope;
      charge(copy, -copy.charged);
      charge(copy.shelf, envelope == null ? 0 : -envelope.decodedBytes());
      textBytes -= bytesOf(texts.remove(copy));
      mayShareInVain = true;
    }
  }

  /** False if there was no room for it. */
  public synchronized boolean keepEnvelope(Copy copy, Envelope envelope, Call call) {
    if (copy.envelope == null
        && reserve(
            copy, BYTES_PER_ENVELOPE + envelope.bytes(), ENVELOPES_UP_TO, any -> true, call)) {
      copy.envelope = envelope.sharing(shared, copy.shelf.roomToDecode);
    }
    return copy.envelope != null;
  }

  public synchronized void keep(SureTwins latest) {
    sureTwins = latest;
  }

  /** The envelope that another copy of the same message has, if that is certain. */
  public synchronized Optional<Envelope> envelopeOfTwin(Copy copy) {
    return sureTwins == null
        ? Optional.empty()
        : sureTwins.of(copy).stream().flatMap(twin -> Stream.ofNullable(twin.envelope)).findAny();
  }

  /** Replaces an earlier one. */
  public void keepSignature(Copy copy, Signature signature, Call call) {
    if (reserve(copy, signature.bytes() - bytesOf(copy.signature), call)) {
      copy.signature = signature;
    }
  }

  public void keepDocumentSignature(Copy copy, Signature signature, Call call) {
    if (reserve(copy, signature.bytes(), call)) {
      copy.documentSignature = signature;
    }
  }

  public void keepReadPartSignature(Copy copy, Signature signature, Call call) {
    if (reserve(copy, signature.bytes(), call)) {
      copy.readPartSignature = signature;
    }
  }

  public void keepReferences(Copy copy, List<String> ids, Call call) {
    if (reserve(copy, 50 + ids.stream().mapToInt(id -> 50 + id.length()).sum(), call)) {
      copy.references = ids;
    }
  }

  public void keepOrigin(Copy copy, Origin origin, Call call) {
    if (reserve(copy, origin.bytes(), call)) {
      copy.origin = origin;
    }
  }

  public void keepIdentity(Copy copy, String identity, Call call) {
    if (reserve(copy, 64, call)) {
      copy.identity = identity;
    }
  }

  /** Details push out other details, but no mailbox that is little more than its envelopes. */
  private synchronized boolean reserve(Copy copy, int bytes, Call call) {
    boolean kept =
        reserve(
            copy, bytes, DETAILS_UP_TO, shelf -> 5 * shelf.chargedForDetails > shelf.charged, call);
    copy.shelf.chargedForDetails += kept ? bytes : 0;
    return kept;
  }

  /** Makes room for more about a copy, at the expense of mailboxes that this call does not use. */
  private boolean reserve(
      Copy copy, int bytes, double share, Predicate<MailboxCache> dispensable, Call call) {
    while (withoutTexts() + bytes > budget * share) {
      Optional<MailboxCache> unused =
          oldest(dispensable).filter(shelf -> shelf.lastUsed.isBefore(call.started()));
      if (unused.isEmpty()) {
        return false;
      }
      evict(unused.get());
    }
    charge(copy, bytes);
    return !copy.shelf.evicted;
  }

  private synchronized boolean reserveDecoded(MailboxCache shelf, int bytes) {
    boolean fits = withoutTexts() + bytes <= budget * DECODED_UP_TO;
    charge(shelf, fits ? bytes : 0);
    return fits;
  }

  public synchronized @Nullable String text(Copy copy) {
    return texts.get(copy);
  }

  public synchronized boolean hasRoomForTexts() {
    return textBytes < textBudget() * 0.95;
  }

  /** Keeps a text if there is room. One that was {@code wanted} may push out older ones. */
  public synchronized void keepText(Copy copy, String text, boolean wanted) {
    long bytes = bytesOf(text);
    if (copy.shelf.evicted || bytes > textBudget() - (wanted ? 0 : textBytes)) {
      return;
    }
    textBytes += bytes - bytesOf(texts.put(copy, text));
    trimTexts();
  }

  /** The merged view of several listings, made again only when one of them has changed. */
  public Timeline timeline(List<Listing> inAnyOrder) {
    List<Listing> listings =
        inAnyOrder.stream()
            .sorted(Comparator.comparing(Listing::mailbox, Mailbox.HOME_FIRST))
            .toList();
    if (listings.size() == 1) {
      return listings.get(0).alone();
    }
    synchronized (this) {
      if (timeline == null || !timeline.listings().equals(listings)) {
        timeline = new Timeline(listings);
      }
      return timeline;
    }
  }

  /** Gives up texts, and then mailboxes, until other work can have this much of the budget. */
  public synchronized void makeRoom(long bytes) {
    long most = budget - bytes;
    if (bytes() > most) {
      texts.clear();
      textBytes = 0;
    }
    while (!shelves.isEmpty() && withoutTexts() > most) {
      oldest(any -> true).ifPresent(this::evict);
    }
  }

  /** Returns to the budget at the end of a call. */
  public synchronized void trim() {
    if (mayShareInVain && withoutTexts() > budget * ENVELOPES_UP_TO * 0.95) {
      shareAnew();
    }
    while (!shelves.isEmpty() && (withoutTexts() > budget || budget == 0)) {
      oldest(any -> true).ifPresent(this::evict);
    }
    trimTexts();
  }

  private long withoutTexts() {
    return shelfBytes + shared.bytes();
  }

  private long textBudget() {
    return Math.max(0, Math.min(budget / 5, budget - withoutTexts()));
  }

  private void trimTexts() {
    for (Iterator<String> eldest = texts.values().iterator(); textBytes > textBudget(); ) {
      textBytes -= bytesOf(eldest.next());
      eldest.remove();
    }
  }

  /** Lets go of the parts that no envelope here has any more. */
  private void shareAnew() {
    shared = new SharedParts();
    shelves.values().stream()
        .flatMap(shelf -> shelf.copies().stream())
        .map(Copy::cachedEnvelope)
        .filter(Objects::nonNull)
        .forEach(envelope -> envelope.showParts(shared));
    mayShareInVain = false;
  }

  private Optional<MailboxCache> oldest(Predicate<MailboxCache> among) {
    return shelves.values().stream()
        .filter(among)
        .min(Comparator.comparing(shelf -> shelf.lastUsed));
  }

  private void evict(MailboxCache shelf) {
    shelves.remove(shelf.mailbox);
    shelf.evicted = true;
    shelfBytes -= shelf.charged;
    shelf.copies().forEach(copy -> textBytes -= bytesOf(texts.remove(copy)));
    timeline = null;
    sureTwins = null;
    shareAnew();
  }

  private void charge(Copy copy, int bytes) {
    copy.charged += bytes;
    charge(copy.shelf, bytes);
  }

  private void charge(MailboxCache shelf, int bytes) {
    if (!shelf.evicted) {
      shelf.charged += bytes;
      shelfBytes += bytes;
    }
  }

  private static int bytesOf(@Nullable Signature signature) {
    return signature == null ? 0 : signature.bytes();
  }

  private static long bytesOf(@Nullable String text) {
    return text == null ? 0 : 100 + 2L * text.length();
  }
}
