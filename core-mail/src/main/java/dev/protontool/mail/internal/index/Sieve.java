package dev.protontool.mail.internal.index;

import dev.protontool.mail.internal.imap.OpenMailbox;
import java.util.Optional;

/** Rules messages out before anything is fetched. It treats every copy of a message alike. */
@FunctionalInterface
public interface Sieve {
  Sieve NONE = open -> Optional.empty();

  /** The UIDs, ascending, that may be wanted; empty if that cannot be told for this mailbox. */
  Optional<long[]> keeps(OpenMailbox open);
}
