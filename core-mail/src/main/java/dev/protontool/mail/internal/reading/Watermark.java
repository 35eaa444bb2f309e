package dev.protontool.mail.internal.reading;

import dev.protontool.mail.internal.store.cache.Copy;
import java.util.List;
import java.util.stream.Stream;

/**
 * The latest arrival among some mail, which tells old from new when UIDs cannot.
 *
 * @param sizes of the messages that arrived in that very second, so that another is still new
 */
record Watermark(long arrival, List<Long> sizes) {
  static final Watermark NONE = new Watermark(-1, List.of());

  boolean covers(Copy copy) {
    return copy.arrival() < arrival || (copy.arrival() == arrival && sizes.contains(copy.size()));
  }

  /** Mail that is dated in the future must not cover all that really comes before then. */
  Watermark raisedTo(List<Copy> copies, long now) {
    return copies.stream()
        .filter(copy -> copy.arrival() <= now)
        .map(copy -> new Watermark(copy.arrival(), List.of(copy.size())))
        .reduce(this, Watermark::higher);
  }

  Watermark higher(Watermark other) {
    if (arrival != other.arrival) {
      return arrival > other.arrival ? this : other;
    }
    return new Watermark(
        arrival,
        Stream.concat(sizes.stream(), other.sizes.stream()).distinct().limit(100).toList());
  }
}
