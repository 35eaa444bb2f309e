package dev.protontool.mail.internal.store;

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
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds what is known within a budget of memory. When it is full a call is slower, never wrong. A
 * scan does not evict what it has just read, or a mailbox a little too large would never hit.
 */
public final class Cache {
  private static final int BYTES_PER_COPY = 150;

  /** What a call has used is not evicted for its own sake. */
  public interface Call {
    Instant started();
  }

  private final long shelfBudget;
  private final long textBudget;
  private final Map<Mailbox, MailboxCache> shelves = new HashMap<>();
  private final Map<Copy, String> texts = new LinkedHashMap<>(16, 0.75f, true);
  private long shelfBytes;
  private long textBytes;
  private @Nullable Timeline timeline;

  public Cache(long bytes) {
    // A small heap must still have room to open an attachment.
    long budget = Math.min(bytes, Runtime.getRuntime().maxMemory() / 2);
    textBudget = budget / 5;
    shelfBudget = budget - textBudget;
  }

  synchronized MailboxCache shelf(Mailbox mailbox, long uidValidity, Call call) {
    MailboxCache shelf = shelves.get(mailbox);
    if (shelf == null || shelf.uidValidity != uidValidity) {
      if (shelf != null) {
        evict(shelf);
      }
      shelf = new MailboxCache(mailbox, uidValidity);
      shelves.put(mailbox, shelf);
    }
    shelf.lastUsed = call.started();
    return shelf;
  }

  /** Always succeeds, since nothing can be ordered without dates; {@link #trim} settles up. */
  synchronized Copy add(Copy copy) {
    Copy known = copy.shelf.copies.putIfAbsent(copy.uid(), copy);
    if (known != null) {
      return known;
    }
    charge(copy, BYTES_PER_COPY);
    return copy;
  }

  /** Takes a copy that comes with what is known of it, and keeps that if there is room. */
  synchronized void restore(Copy copy, Call call) {
    Envelope envelope = copy.envelope;
    int bytes =
        (envelope == null ? 0 : envelope.bytes())
            + bytesOf(copy.signature)
            + bytesOf(copy.documentSignature)
            + (copy.origin == null ? 0 : copy.origin.bytes());
    if (!copy.shelf.copies.containsKey(copy.uid())) {
      add(
          reserve(copy, bytes, call)
              ? copy
              : new Copy(copy.shelf, copy.uid(), copy.arrival(), copy.size()));
    }
  }

  /** Whether to fetch more in advance would only push out what is here. */
  synchronized boolean isNearlyFull() {
    return shelfBytes >= shelfBudget * 0.95;
  }

  synchronized boolean hasListed(Mailbox mailbox) {
    MailboxCache shelf = shelves.get(mailbox);
    return shelf != null && shelf.latest != null;
  }

  boolean keepsAnything() {
    return shelfBudget > 0;
  }

  synchronized void remove(Copy copy) {
    if (copy.shelf.copies.remove(copy.uid(), copy)) {
      charge(copy, -copy.charged);
      textBytes -= bytesOf(texts.remove(copy));
    }
  }

  /** False if there was no room for it. */
  boolean keepEnvelope(Copy copy, Envelope envelope, Call call) {
    if (copy.envelope == null && reserve(copy, envelope.bytes(), call)) {
      copy.envelope = envelope;
    }
    return copy.envelope != null;
  }

  /** Replaces an earlier one. */
  void keepSignature(Copy copy, Signature signature, Call call) {
    if (reserve(copy, signature.bytes() - bytesOf(copy.signature), call)) {
      copy.signature = signature;
    }
  }

  void keepDocumentSignature(Copy copy, Signature signature, Call call) {
    if (reserve(copy, signature.bytes(), call)) {
      copy.documentSignature = signature;
    }
  }

  void keepReadPartSignature(Copy copy, Signature signature, Call call) {
    if (reserve(copy, signature.bytes(), call)) {
      copy.readPartSignature = signature;
    }
  }

  void keepReferences(Copy copy, List<String> ids, Call call) {
    if (reserve(copy, 50 + ids.stream().mapToInt(id -> 50 + id.length()).sum(), call)) {
      copy.references = ids;
    }
  }

  void keepOrigin(Copy copy, Origin origin, Call call) {
    if (reserve(copy, origin.bytes(), call)) {
      copy.origin = origin;
    }
  }

  void keepIdentity(Copy copy, String identity, Call call) {
    if (reserve(copy, 64, call)) {
      copy.identity = identity;
    }
  }

  /** Makes room for more about a copy, at the expense of mailboxes that this call does not use. */
  private synchronized boolean reserve(Copy copy, int bytes, Call call) {
    while (shelfBytes + bytes > shelfBudget) {
      Optional<MailboxCache> unused =
          oldest().filter(shelf -> shelf.lastUsed.isBefore(call.started()));
      if (unused.isEmpty()) {
        return false;
      }
      evict(unused.get());
    }
    charge(copy, bytes);
    return !copy.shelf.evicted;
  }

  synchronized @Nullable String text(Copy copy) {
    return texts.get(copy);
  }

  synchronized boolean hasRoomForTexts() {
    return textBytes < textBudget * 0.95;
  }

  /** Keeps a text if there is room. One that was {@code wanted} may push out older ones. */
  synchronized void keepText(Copy copy, String text, boolean wanted) {
    long bytes = bytesOf(text);
    if (copy.shelf.evicted || bytes > textBudget - (wanted ? 0 : textBytes)) {
      return;
    }
    textBytes += bytes - bytesOf(texts.put(copy, text));
    for (Iterator<String> eldest = texts.values().iterator(); textBytes > textBudget; ) {
      textBytes -= bytesOf(eldest.next());
      eldest.remove();
    }
  }

  /** The merged view of several listings, made again only when one of them has changed. */
  Timeline timeline(List<Listing> inAnyOrder) {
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
    long most = shelfBudget + textBudget - bytes;
    if (shelfBytes + textBytes > most) {
      texts.clear();
      textBytes = 0;
    }
    while (!shelves.isEmpty() && shelfBytes > most) {
      oldest().ifPresent(this::evict);
    }
  }

  /** Returns to the budget at the end of a call. */
  public synchronized void trim() {
    while (!shelves.isEmpty() && (shelfBytes > shelfBudget || shelfBudget == 0)) {
      oldest().ifPresent(this::evict);
    }
  }

  private Optional<MailboxCache> oldest() {
    return shelves.values().stream().min(Comparator.comparing(shelf -> shelf.lastUsed));
  }

  private void evict(MailboxCache shelf) {
    shelves.remove(shelf.mailbox);
    shelf.evicted = true;
    shelfBytes -= shelf.charged;
    shelf.copies.values().forEach(copy -> textBytes -= bytesOf(texts.remove(copy)));
    timeline = null;
  }

  private void charge(Copy copy, int bytes) {
    if (!copy.shelf.evicted) {
      copy.charged += bytes;
      copy.shelf.charged += bytes;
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
