package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.mail.internal.mime.Origin;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Cache;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.store.envelope.EnvelopeReader;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is in messages, from the cache or else the server, for one call. */
public final class Contents {
  private static final int IDENTITY_BYTES = 16;

  private final Fetcher fetcher;
  private final Cache cache;
  private final CallBudget call;
  private final EnvelopeReader reader = new EnvelopeReader();

  public Contents(Fetcher fetcher, Cache cache, CallBudget call) {
    this.fetcher = fetcher;
    this.cache = cache;
    this.call = call;
  }

  /** The copies in the same order, without those that are gone or unreadable. */
  public List<MailItem> describe(List<Copy> copies) {
    Map<Copy, Envelope> fetched = new HashMap<>();
    BiConsumer<Copy, Envelope> keep =
        (copy, envelope) -> {
          if (!cache.keepEnvelope(copy, envelope, call)) {
            fetched.put(copy, envelope);
          }
        };
    List<Copy> unknown = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.cachedEnvelope() == null) {
        cache
            .envelopeOfTwin(copy)
            .ifPresentOrElse(same -> keep.accept(copy, same), () -> unknown.add(copy));
      }
    }
    fetcher.fetch(
        unknown,
        EnvelopeReader.ITEMS,
        "ENVELOPE",
        (copy, reply) -> keep.accept(copy, reader.read(reply)));
    List<MailItem> described = new ArrayList<>(copies.size());
    for (Copy copy : copies) {
      Envelope kept = copy.cachedEnvelope();
      Envelope envelope = kept != null ? kept : fetched.get(copy);
      if (envelope != null) {
        described.add(new MailItem(copy, envelope));
      }
    }
    return described;
  }

  /** Whether an earlier candidate, among those that count, is the same message. */
  public boolean repeats(MailItem candidate, Timeline timeline, Predicate<Copy> counts) {
    if (!timeline.mayRepeat(candidate.copy())) {
      return false;
    }
    List<Copy> earlier =
        timeline.twins(candidate.copy()).stream()
            .takeWhile(twin -> !twin.equals(candidate.copy()))
            .filter(counts)
            .toList();
    return describe(earlier).stream().anyMatch(candidate::isSameMessageAs);
  }

  /** The flags, in upper case, of those that are still there. They are never cached. */
  public Map<Copy, Set<String>> flags(Collection<Copy> copies) {
    return each(copies, "FLAGS", "FLAGS", Fetched::flags);
  }

  /** Each copy's References. On Bridge this loads the whole message, so ask for few. */
  public Map<Copy, List<String>> references(Collection<Copy> copies) {
    return fromHeaders(
        copies,
        Copy::references,
        (copy, headers) -> {
          String header = String.join(" ", headers.wireValues("References"));
          List<String> ids = MessageIds.in(header);
          cache.keepReferences(copy, ids, call);
          return ids;
        });
  }

  /** On Bridge this too loads the whole message. */
  public Map<Copy, Origin> origins(Collection<MailItem> messages) {
    return fromHeaders(
        messages.stream().map(MailItem::copy).toList(),
        Copy::origin,
        (copy, headers) -> {
          Origin origin = Origin.of(headers);
          cache.keepOrigin(copy, origin, call);
          return origin;
        });
  }

  /**
   * For each copy that is there and readable, a fingerprint that stays the same wherever the
   * message goes: of the first of the server's own headers that it has, or with none of its
   * envelope.
   */
  public Map<Copy, String> identities(List<Copy> copies, List<String> headerNames) {
    if (headerNames.isEmpty()) {
      return describe(copies).stream()
          .collect(Collectors.toMap(MailItem::copy, Contents::identityOf, (one, same) -> one));
    }
    return fromHeaders(
        copies,
        Copy::identity,
        (copy, headers) -> {
          String id =
              headerNames.stream()
                  .map(headers::wireValue)
                  .filter(value -> !value.isEmpty())
                  .findFirst()
                  .orElseThrow();
          String identity = Fingerprints.of(id, IDENTITY_BYTES);
          cache.keepIdentity(copy, identity, call);
          return identity;
        });
  }

  public byte[] header(Copy copy) {
    return one(copy, Fetched.HEADER, Fetched.HEADER, Fetched::header);
  }

  /** One section's bytes, still in their transfer encoding. The empty section is the message. */
  public byte[] section(Copy copy, String section) {
    return one(copy, "BODY.PEEK[" + section + "]", "BODY[", reply -> reply.section(section));
  }

  /** The same section of each that is there and readable. */
  public Map<Copy, byte[]> sections(Collection<Copy> copies, String section) {
    return each(copies, "BODY.PEEK[" + section + "]", "BODY[", reply -> reply.section(section));
  }

  /** The bytes of those that are there and readable. */
  public Map<Copy, byte[]> whole(Collection<Copy> copies) {
    return sections(copies, "");
  }

  /** Frees memory for work that needs this many bytes for a moment. */
  public void makeRoom(long bytes) {
    cache.makeRoom(bytes);
  }

  /** The copies that exist but could not be fetched or understood. */
  public Set<Copy> unreadable() {
    return fetcher.unreadable();
  }

  /** Why nothing came for a copy. */
  public ToolException unavailable(Copy copy) {
    return unreadable().contains(copy)
        ? new ToolException(
            ErrorCode.FAILED,
            "The server could not give message %s of %s. Try again later, or open it in a mail program."
                .formatted(copy.uid(), copy.mailbox().name()))
        : copy.mailbox().lacks(copy.uid());
  }

  Set<Mailbox> shrunk() {
    return fetcher.shrunk();
  }

  long answers() {
    return fetcher.answers();
  }

  /** Takes an envelope that came unasked. False if the cache is too full to be offered more. */
  boolean offer(Copy copy, Fetched reply) {
    try {
      return !reply.has("ENVELOPE") || cache.keepEnvelope(copy, reader.read(reply), call);
    } catch (RuntimeException | StackOverflowError e) {
      // It is fetched again, and reported, if the call turns out to need it.
      return true;
    }
  }

  private <T> Map<Copy, T> fromHeaders(
      Collection<Copy> copies,
      Function<Copy, @Nullable T> kept,
      BiFunction<Copy, Headers, T> read) {
    Map<Copy, T> found = new HashMap<>();
    copies.forEach(copy -> found.computeIfAbsent(copy, kept));
    fetcher.fetch(
        copies.stream().filter(copy -> !found.containsKey(copy)).toList(),
        Fetched.HEADER,
        Fetched.HEADER,
        (copy, reply) -> found.put(copy, read.apply(copy, Headers.parse(reply.header()))));
    return found;
  }

  private <T> Map<Copy, T> each(
      Collection<Copy> copies, String items, String mark, Function<Fetched, T> read) {
    Map<Copy, T> found = new HashMap<>();
    fetcher.fetch(copies, items, mark, (copy, reply) -> found.put(copy, read.apply(reply)));
    return found;
  }

  private byte[] one(Copy copy, String items, String mark, Function<Fetched, byte[]> read) {
    return Optional.ofNullable(each(List.of(copy), items, mark, read).get(copy))
        .orElseThrow(() -> unavailable(copy));
  }

  private static String identityOf(MailItem message) {
    Envelope envelope = message.envelope();
    return Fingerprints.of(
        String.join(
            "\n",
            String.valueOf(envelope.messageId()),
            envelope.subject(),
            envelope.from().withAccents(),
            envelope.to().withAccents(),
            envelope.date()),
        IDENTITY_BYTES);
  }
}
