package dev.protontool.mail.internal.changes.running;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.Attempt;
import dev.protontool.mail.internal.store.Contents;
import dev.protontool.mail.internal.store.MailStore;
import dev.protontool.mail.internal.store.MailWriter;
import dev.protontool.mail.internal.store.NewMail;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.ToolException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Puts back a message that Bridge has dropped from its folder, or destroyed. */
record Restorer(
    MailStore store,
    Contents contents,
    Filer filer,
    MailWriter writer,
    Predicate<String> isOwners) {
  private static final Set<String> IMPORTED = Set.of("\\SEEN", "\\FLAGGED", "\\ANSWERED");

  /** Files a message that only All Mail shows. */
  Optional<Copy> refile(Copy orphan, Mailbox target) {
    return tried(
        () -> Optional.ofNullable(filer.copy(List.of(orphan), watch(target)).became().get(orphan)));
  }

  /** Only an APPEND to Drafts makes a draft, so one goes by way of that folder. */
  Optional<Copy> storeAnew(HeldMessage held, Mailbox target) {
    Mailbox first = held.isDraft() ? store.folders().withRole(Role.DRAFTS).orElse(target) : target;
    return tried(() -> Optional.of(watch(first)))
        .flatMap(watch -> append(held, watch))
        .flatMap(
            stored -> {
              Stream.of("\\FLAGGED", "$FORWARDED")
                  .filter(held.flags()::contains)
                  .forEach(flag -> filer.flag(List.of(stored), flag, true));
              return first.equals(target)
                  ? Optional.of(stored)
                  : tried(
                      () ->
                          Optional.ofNullable(
                              filer.move(List.of(stored), watch(target)).became().get(stored)));
            });
  }

  /** Tried again in another form, as this is the only copy. */
  private Optional<Copy> append(HeldMessage held, NewMail watch) {
    List<String> ids = held.messageIds();
    return Stream.of(false, true)
        .flatMap(
            unlikeItself ->
                tried(
                    () ->
                        Optional.of(
                            writer.append(
                                watch,
                                held.flags().stream().filter(IMPORTED::contains).toList(),
                                Instant.ofEpochSecond(held.source().arrival()),
                                held.toImport(isOwners, unlikeItself),
                                envelope -> ids.isEmpty() || ids.contains(envelope.messageId()))))
                    .stream())
        .findFirst();
  }

  private NewMail watch(Mailbox mailbox) {
    return Attempt.lookAfterChange(() -> NewMail.watch(store, contents, mailbox));
  }

  private static <T> Optional<T> tried(Supplier<Optional<T>> work) {
    try {
      return work.get();
    } catch (ToolException | Refused | Dropped e) {
      return Optional.empty();
    }
  }
}
