package dev.protontool.mail.internal.index;

import dev.protontool.mail.internal.calls.Call;
import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.envelopes.EnvelopeReader;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.MessageIds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Envelopes and References headers, from the cache or else the server, for one call. */
public final class Contents {
  private static final String REFERENCES = "HEADER.FIELDS (REFERENCES)";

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
    fetcher.fetch(
        copies.stream().filter(copy -> copy.envelope == null).toList(),
        EnvelopeReader.ITEMS,
        "ENVELOPE",
        (copy, reply) -> {
          Envelope envelope = reader.read(reply);
          if (copy.envelope == null && cache.reserve(copy, envelope.bytes(), call)) {
            copy.envelope = envelope;
          } else {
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
        "BODY.PEEK[" + REFERENCES + "]",
        "BODY[",
        (copy, reply) -> {
          String header =
              String.join(" ", Headers.parse(reply.section(REFERENCES)).wireValues("References"));
          List<String> ids = MessageIds.in(header);
          found.put(copy, ids);
          if (cache.reserve(copy, 50 * (ids.size() + 1) + header.length(), call)) {
            copy.references = ids;
          }
        });
    return found;
  }
}
