package dev.protontool.mail.internal.index;

import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.envelopes.EnvelopeReader;
import dev.protontool.mail.internal.imap.Fetched;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MessageIds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Envelopes and References headers, from the cache or else the server, for one call. */
public final class Contents {

  private final Fetcher fetcher;
  private final Cache cache;
  private final Call call;
  private final EnvelopeReader reader = new EnvelopeReader();

  public Contents(Fetcher fetcher, Cache cache, Call call) {
    this.fetcher = fetcher;
    this.cache = cache;
    this.call = call;
  }

  /** The copies in the same order, without those that are gone or unreadable. */
  public List<Described> describe(List<Copy> copies) {
    Map<Copy, Envelope> fetched = new HashMap<>();
    List<Copy> unknown = new ArrayList<>();
    for (Copy copy : copies) {
      if (copy.envelope == null) {
        unknown.add(copy);
      }
    }
    fetcher.fetch(
        unknown,
        EnvelopeReader.ITEMS,
        "ENVELOPE",
        (copy, reply) -> {
          Envelope envelope = reader.read(reply);
          if (!keep(copy, envelope)) {
            fetched.put(copy, envelope);
          }
        });
    List<Described> described = new ArrayList<>(copies.size());
    for (Copy copy : copies) {
      Envelope kept = copy.envelope;
      Envelope envelope = kept != null ? kept : fetched.get(copy);
      if (envelope != null) {
        described.add(new Described(copy, envelope));
      }
    }
    return described;
  }

  /** Takes an envelope that came unasked. False if the cache is too full to be offered more. */
  boolean offer(Copy copy, Fetched reply) {
    try {
      return !reply.has("ENVELOPE") || keep(copy, reader.read(reply));
    } catch (RuntimeException | StackOverflowError e) {
      // It is fetched again, and reported, if the call turns out to need it.
      return true;
    }
  }

  private boolean keep(Copy copy, Envelope envelope) {
    if (copy.envelope == null && cache.reserve(copy, envelope.bytes(), call)) {
      copy.envelope = envelope;
    }
    return copy.envelope != null;
  }

  /** Each copy's References. On Bridge this loads the whole message, so ask for few. */
  public Map<Copy, List<String>> references(Collection<Copy> copies) {
    Map<Copy, List<String>> found = new HashMap<>();
    for (Copy copy : copies) {
      List<String> kept = copy.references;
      if (kept != null) {
        found.put(copy, kept);
      }
    }
    fetcher.fetch(
        copies.stream().filter(copy -> !found.containsKey(copy)).toList(),
        Fetched.HEADER,
        Fetched.HEADER,
        (copy, reply) -> {
          String header = String.join(" ", Headers.parse(reply.header()).wireValues("References"));
          List<String> ids = MessageIds.in(header);
          found.put(copy, ids);
          if (cache.reserve(copy, 50 * (ids.size() + 1) + header.length(), call)) {
            copy.references = ids;
          }
        });
    return found;
  }
}
