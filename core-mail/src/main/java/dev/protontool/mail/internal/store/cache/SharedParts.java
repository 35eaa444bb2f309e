package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.internal.model.Envelope;
import java.util.HashMap;
import java.util.Map;

/** One of each address header and outline that the cached envelopes have. Guarded by the cache. */
final class SharedParts implements Envelope.Sharing {
  private static final int BYTES_PER_ENTRY = 40;

  private final Map<Envelope.Shared, Envelope.Shared> held = new HashMap<>();
  private long bytes;

  @Override
  @SuppressWarnings("unchecked") // Only a part of its own class equals one.
  public <T extends Envelope.Shared> T one(T part) {
    Envelope.Shared known = held.putIfAbsent(part, part);
    if (known != null) {
      return (T) known;
    }
    bytes += BYTES_PER_ENTRY + part.bytes();
    return part;
  }

  long bytes() {
    return bytes;
  }
}
