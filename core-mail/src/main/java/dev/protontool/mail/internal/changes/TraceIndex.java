package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Copy;
import dev.protontool.mail.internal.store.Listing;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.Timeline;
import dev.protontool.mail.internal.store.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds copies in one mailbox by their trace. It lists the mailbox once and from then on only what
 * has entered, so that the chunks of a plan do not each list a target that grows.
 */
final class TraceIndex {
  private final MailStore store;
  private final Mailbox mailbox;
  private final Map<Trace, List<Copy>> entered = new HashMap<>();
  private @Nullable Timeline listed;
  private long uidValidity;
  private long lastUid;

  TraceIndex(MailStore store, Mailbox mailbox) {
    this.store = store;
    this.mailbox = mailbox;
  }

  /** The copies that are there now. */
  List<Copy> with(Set<Trace> traces) {
    Timeline before = listed;
    if (before == null || !catchUp()) {
      Timeline now = store.of(mailbox);
      Listing listing = now.listings().get(0);
      listed = now;
      uidValidity = listing.uidValidity();
      lastUid = listing.lastUid().orElse(0);
      entered.clear();
      return everSeen(now, traces);
    }
    List<Long> uids = everSeen(before, traces).stream().map(Copy::uid).toList();
    return uids.isEmpty()
        ? List.of()
        : store.present(mailbox, uids, uidValidity).values().stream()
            .sorted(Comparator.comparingLong(Copy::uid).reversed())
            .toList();
  }

  /** False if the mailbox has been numbered anew. */
  private boolean catchUp() {
    Listing since = store.after(mailbox, numbering -> numbering == uidValidity ? lastUid : 0);
    since
        .newestFirst()
        .forEach(
            copy -> entered.computeIfAbsent(Trace.of(copy), trace -> new ArrayList<>(1)).add(copy));
    lastUid = since.lastUid().orElse(lastUid);
    return since.uidValidity() == uidValidity;
  }

  private List<Copy> everSeen(Timeline first, Set<Trace> traces) {
    Stream<Copy> atFirst =
        traces.stream()
            .map(Trace::arrival)
            .distinct()
            .flatMap(second -> first.between(second, second + 1).stream())
            .filter(copy -> traces.contains(Trace.of(copy)));
    return Stream.concat(
            atFirst,
            traces.stream().flatMap(trace -> entered.getOrDefault(trace, List.of()).stream()))
        .toList();
  }
}
