package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.shared.intake.Sighting;
import java.util.Optional;
import java.util.Set;

/** What the mailbox says of the people that mail may go to. */
public interface Acquaintances {
  /** Whether Sent holds mail to an address, given in canonical form. */
  boolean ownerHasWrittenTo(String address);

  /** The same for this very address, with its own +tag or none. */
  boolean ownerHasWrittenToExactly(String address);

  /** Everyone whom Sent holds mail to. */
  Set<String> everyoneWrittenTo();

  /** The senders of the newest mail in the inbox, whom the owner knows by sight. */
  Set<String> recentSenders();

  /** The subject, sender and day of a message of this account, if it is still in that place. */
  Optional<String> describe(Sighting.Source source);
}
