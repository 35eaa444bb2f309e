package dev.protontool.mail.internal.later;

import dev.protontool.mail.internal.later.orders.Identity;
import dev.protontool.mail.internal.later.orders.Tracked;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.MailItem;
import dev.protontool.mail.internal.store.cache.Timeline;
import dev.protontool.mail.internal.store.dialect.Dialect;
import dev.protontool.mail.internal.view.MailView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Goes between the messages on the server and the names under which orders keep them. */
public record Tracker(MailView view, Contents contents, Dialect dialect) {
  /** A message as it is now. */
  record Found(Identity identity, MailItem message) {
    Copy copy() {
      return message.copy();
    }

    Tracked tracked() {
      return new Tracked(identity, copy().uidValidity(), copy().uid());
    }
  }

  /** What a folder holds of some messages, under its present numbering. */
  record Sighting(long uidValidity, List<Found> found) {}

  /** In the same order, without those that are gone or unreadable. */
  List<Found> identify(List<Copy> copies) {
    Map<Copy, String> fingerprints = contents.identities(copies, dialect.identityHeaders());
    List<Found> found = new ArrayList<>();
    for (MailItem message : contents.describe(copies)) {
      String fingerprint = fingerprints.get(message.copy());
      if (fingerprint != null) {
        found.add(new Found(new Identity(message.copy().arrival(), fingerprint), message));
      }
    }
    return found;
  }

  Found identify(Copy copy) {
    return identify(List.of(copy)).stream()
        .findFirst()
        .orElseThrow(() -> contents.unavailable(copy));
  }

  /** Throws if one that could be among them is unreadable, as "not there" would be a guess. */
  Sighting in(Mailbox mailbox, Collection<Identity> wanted) {
    Timeline all = view.of(mailbox);
    return new Sighting(all.listings().get(0).uidValidity(), among(all, wanted));
  }

  /** Each in its own folder, or in All Mail if it has none. */
  List<Found> anywhere(Collection<Identity> wanted) {
    return wanted.isEmpty() ? List.of() : among(view.everywhere(), wanted);
  }

  private List<Found> among(Timeline all, Collection<Identity> identities) {
    Set<Identity> wanted = new HashSet<>(identities);
    List<Copy> suspects =
        identities.stream()
            .map(Identity::arrival)
            .distinct()
            .flatMap(second -> all.between(second, second + 1).stream())
            .filter(copy -> !view.isDeleted(copy))
            .toList();
    List<Found> found =
        identify(suspects).stream().filter(one -> wanted.contains(one.identity())).toList();
    if (found.size() < wanted.size()) {
      for (Copy suspect : suspects) {
        if (contents.unreadable().contains(suspect)) {
          throw contents.unavailable(suspect);
        }
      }
    }
    return found;
  }
}
