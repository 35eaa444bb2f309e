package dev.protontool.mail.internal.changes;

import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds copies in one mailbox by their arrival and size. It lists the mailbox once and from then on
 * only what has entered, so that the chunks of a plan do not each list a target that grows.
 */
final class ArrivalIndex {
  private final MailStore store;
  private final Mailbox mailbox;
  private final Map<ArrivalAndSize, List<Copy>> entered = new HashMap<>();
  private @Nullable Timeline listed;
  private long uidValidity;
  private long lastUid;

  ArrivalIndex(MailStore store, Mailbox mailbox) {
    this.store = store;
    this.mailbox = mailbox;
  }

  /** The copies that are there now. */
  List<Copy> with(Set<ArrivalAndSize> sought) {
    Timeline before = listed;
    if (before == null || !catchUp()) {
      Timeline now = store.of(mailbox);
      Listing listing = now.listings().get(0);
      listed = now;
      uidValidity = listing.uidValidity();
      lastUid = listing.lastUid().orElse(0);
      entered.clear();
      return everSeen(now, sought);
    }
    List<Long> uids = everSeen(before, sought).stream().map(Copy::uid).toList();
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
            copy ->
                entered
                    .computeIfAbsent(ArrivalAndSize.of(copy), arrivalAndSize -> new ArrayList<>(1))
                    .add(copy));
    lastUid = since.lastUid().orElse(lastUid);
    return since.uidValidity() == uidValidity;
  }

  private List<Copy> everSeen(Timeline first, Set<ArrivalAndSize> sought) {
    Stream<Copy> atFirst =
        sought.stream()
            .map(ArrivalAndSize::arrival)
            .distinct()
            .flatMap(second -> first.between(second, second + 1).stream())
            .filter(copy -> sought.contains(ArrivalAndSize.of(copy)));
    return Stream.concat(
            atFirst,
            sought.stream()
                .flatMap(
                    arrivalAndSize -> entered.getOrDefault(arrivalAndSize, List.of()).stream()))
        .toList();
  }
}
