package dev.protontool.mail.internal.compose;

import dev.protontool.mail.MessageRef;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A message, with what is known of how it came about.
 *
 * @param typed the caller's own words, before any Markdown in them was read
 * @param source the mail that it answers, passes on or replaces
 * @param parent the mail to flag once it is sent
 * @param warnings what should make the owner think again
 * @param remarks what is only worth knowing
 * @param revision the stored draft that it comes from
 * @param servedAddress the confirmed reverse alias that it goes to
 * @param unsubscribes whether it asks to leave a list
 */
record OutgoingMail(
    Composed mail,
    String typed,
    Optional<MessageRef> source,
    Optional<Parent> parent,
    List<String> warnings,
    List<String> remarks,
    Optional<Revision> revision,
    Optional<String> servedAddress,
    boolean unsubscribes) {

  /**
   * How a stored draft stood.
   *
   * @param owners whether its words come from another program
   */
  record Revision(
      boolean owners, Set<String> earlierRecipients, Set<String> earlierBcc, boolean addsFiles) {}

  /** The message that is answered or forwarded. */
  record Parent(MessageRef message, boolean forwarded) {}

  static OutgoingMail fresh(Composed mail, @Nullable String typed) {
    return new OutgoingMail(
        mail,
        Objects.toString(typed, ""),
        Optional.empty(),
        Optional.empty(),
        List.of(),
        List.of(),
        Optional.empty(),
        Optional.empty(),
        false);
  }

  static OutgoingMail following(
      Composed mail, @Nullable String typed, Parent parent, Optional<String> servedAddress) {
    return new OutgoingMail(
        mail,
        Objects.toString(typed, ""),
        Optional.of(parent.message()),
        Optional.of(parent),
        List.of(),
        List.of(),
        Optional.empty(),
        servedAddress,
        false);
  }

  static OutgoingMail ofDraft(
      Composed mail,
      @Nullable String typed,
      MessageRef draft,
      Optional<Parent> parent,
      Revision revision) {
    return new OutgoingMail(
        mail,
        Objects.toString(typed, ""),
        Optional.of(draft),
        parent,
        List.of(),
        List.of(),
        Optional.of(revision),
        Optional.empty(),
        false);
  }

  OutgoingMail warning(List<String> more) {
    return new OutgoingMail(
        mail,
        typed,
        source,
        parent,
        Stream.concat(warnings.stream(), more.stream()).toList(),
        remarks,
        revision,
        servedAddress,
        unsubscribes);
  }

  OutgoingMail remarking(List<String> more) {
    return new OutgoingMail(
        mail,
        typed,
        source,
        parent,
        warnings,
        Stream.concat(remarks.stream(), more.stream()).toList(),
        revision,
        servedAddress,
        unsubscribes);
  }

  /** Where one of its files was taken from: where the caller said, or the mail that it follows. */
  Optional<String> sourceOf(byte[] file) {
    return mail.content()
        .sourceOf(file)
        .or(() -> source.map(ref -> "message %s of %s".formatted(ref.uid(), ref.folder())));
  }

  /** What a preview and a result say of it. */
  List<String> notes() {
    return Stream.concat(warnings.stream(), remarks.stream()).toList();
  }

  boolean isOwnersDraft() {
    return revision.filter(Revision::owners).isPresent();
  }
}
