package dev.protontool.mail.internal.store;

import dev.protontool.mail.FolderStatus;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.MailItem;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Notes where a mailbox ends before a change, to find what the change put there. COPYUID and
 * APPENDUID are not used: Bridge may omit or mispair them.
 */
public record NewMail(MailStore store, Contents contents, Mailbox mailbox, FolderStatus before) {
  public static NewMail watch(MailStore store, Contents contents, Mailbox mailbox) {
    return new NewMail(store, contents, mailbox, store.status(mailbox));
  }

  public List<Copy> arrivals() {
    Listing since = store.after(mailbox, uidValidity -> before.uidnext() - 1);
    mailbox.requireNumbering(since.uidValidity(), before.uidvalidity());
    return since.newestFirst();
  }

  public Optional<Copy> find(Predicate<Envelope> wanted) {
    return contents.describe(arrivals()).stream()
        .filter(message -> wanted.test(message.envelope()))
        .map(MailItem::copy)
        .findFirst();
  }

  /**
   * How many messages have entered since and are gone again, told by the UIDs that they used up.
   */
  public long vanished() {
    long next = store.status(mailbox).uidnext();
    return next - before.uidnext() - arrivals().stream().filter(copy -> copy.uid() < next).count();
  }
}
