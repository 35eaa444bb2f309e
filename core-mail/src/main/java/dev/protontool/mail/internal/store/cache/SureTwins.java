package dev.protontool.mail.internal.store.cache;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.model.MailboxEnd;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tells which copies are one message without a look at them. Where All Mail, looked at last, has
 * just one message of some arrival time and size, every copy with that time and size is that one.
 *
 * @param counted where All Mail ended, if it was not listed since the folders account for its size
 */
public record SureTwins(
    Timeline everywhere, Predicate<Mailbox> withinAllMail, @Nullable MailboxEnd counted) {

  /** The listed copies of its message, or none if that is not certain. */
  List<Copy> of(Copy copy) {
    List<Copy> twins = everywhere.twins(copy);
    boolean sure =
        (twins.contains(copy) || wasCounted(copy))
            && (counted != null || twins.stream().anyMatch(twin -> twin.mailbox().isView()))
            && twins.stream().map(Copy::mailbox).allMatch(this::isVouchedFor)
            && twins.stream().map(Copy::mailbox).filter(Mailbox::isRealFolder).count() <= 1
            && twins.stream().map(Copy::shelf).distinct().count() == twins.size();
    return sure ? twins : List.of();
  }

  private boolean wasCounted(Copy copy) {
    return counted != null
        && copy.mailbox().role() == Role.ALL
        && copy.uidValidity() == counted.uidValidity()
        && copy.uid() < counted.uidNext();
  }

  /** A draft can be replaced by another of its time and size between two listings. */
  private boolean isVouchedFor(Mailbox mailbox) {
    return withinAllMail.test(mailbox) && !mailbox.isDiscard() && mailbox.role() != Role.DRAFTS;
  }
}
