package dev.protontool.mail.internal.compose;

import dev.protontool.mail.MessageRef;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A message, with what is known of how it came about.
 *
 * @param source the mail that it answers, passes on or replaces
 * @param revision the stored draft that it comes from
 * @param servedAddress the confirmed reverse alias that it goes to
 * @param unsubscribes whether it asks to leave a list
 */
record OutgoingMail(
    Composed mail,
    Optional<MessageRef> source,
    List<String> warnings,
    Optional<Revision> revision,
    Optional<String> servedAddress,
    boolean unsubscribes) {
  /**
   * How a stored draft stood.
   *
   * @param owners whether its words come from another program
   */
  record Revision(boolean owners, Set<String> earlierRecipients, boolean addsFiles) {}

  static OutgoingMail fresh(Composed mail) {
    return new OutgoingMail(
        mail, Optional.empty(), List.of(), Optional.empty(), Optional.empty(), false);
  }

  static OutgoingMail ofDraft(Composed mail, MessageRef draft, Revision revision) {
    return new OutgoingMail(
        mail, Optional.of(draft), List.of(), Optional.of(revision), Optional.empty(), false);
  }

  OutgoingMail warning(String warning) {
    return new OutgoingMail(
        mail,
        source,
        Stream.concat(warnings.stream(), Stream.of(warning)).toList(),
        revision,
        servedAddress,
        unsubscribes);
  }

  boolean isOwnersDraft() {
    return revision.filter(Revision::owners).isPresent();
  }
}
