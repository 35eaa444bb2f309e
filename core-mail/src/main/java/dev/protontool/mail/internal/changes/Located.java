package dev.protontool.mail.internal.changes;

import dev.protontool.mail.Folder;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A message, and its confirmed copies in the mailboxes that were looked through.
 *
 * @param identity a fingerprint that stays the same wherever the message goes
 * @param places the named copy first
 */
public record Located(Copy named, String identity, List<Copy> places) {
  public Optional<Copy> in(Mailbox mailbox) {
    return where(mailbox::equals);
  }

  public Optional<Copy> where(Predicate<Mailbox> test) {
    return places.stream().filter(place -> test.test(place.mailbox())).findFirst();
  }

  List<String> labels() {
    return places.stream()
        .map(Copy::mailbox)
        .filter(mailbox -> mailbox.kind() == Folder.Kind.LABEL)
        .map(Mailbox::name)
        .toList();
  }
}
