package dev.protontool.mail.internal.sending;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.composing.Composed;
import java.util.List;
import java.util.Optional;

/**
 * A message, with what is known of how it came about.
 *
 * @param source the mail that it answers, passes on or replaces
 * @param stored whether it comes from a stored draft
 * @param servedAddress a recipient that the source's other headers supplied
 * @param unsubscribes whether it asks to leave a list
 */
record Proposal(
    Composed mail,
    Optional<MessageRef> source,
    List<String> warnings,
    boolean stored,
    Optional<String> servedAddress,
    boolean unsubscribes) {

  static Proposal fresh(Composed mail) {
    return new Proposal(mail, Optional.empty(), List.of(), false, Optional.empty(), false);
  }

  static Proposal ofDraft(Composed mail, MessageRef draft) {
    return new Proposal(mail, Optional.of(draft), List.of(), true, Optional.empty(), false);
  }
}
