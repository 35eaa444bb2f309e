package dev.protontool.mail.internal.store;

import dev.protontool.mail.internal.imap.MailboxEditor;
import dev.protontool.mail.internal.imap.WritableMailbox;
import dev.protontool.mail.internal.model.Envelope;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.connection.Connections;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sends each command that changes the server, at most once. Its answers prove nothing. */
public final class MailWriter {
  private final Connections imap;
  private boolean inSeries;

  MailWriter(Connections imap) {
    this.imap = imap;
  }

  /** Runs changes of many chunks, between which mailboxes may stay open. */
  public <T> T inSeries(Supplier<T> changes) {
    inSeries = imap.dialect().keepsMailboxesOpen();
    try {
      return changes.get();
    } finally {
      inSeries = false;
      imap.endSeries();
    }
  }

  /** Takes copies of one mailbox, and gives the command their UIDs in ascending order. */
  public Attempt change(List<Copy> copies, BiConsumer<WritableMailbox, long[]> command) {
    return change(copies, null, command);
  }

  /** Copies or moves copies of one mailbox. */
  public Attempt transfer(List<Copy> copies, Mailbox target, boolean move) {
    return change(
        copies,
        target,
        (open, uids) -> open.transfer(move ? "MOVE" : "COPY", uids, target.wireName()));
  }

  private Attempt change(
      List<Copy> copies, @Nullable Mailbox target, BiConsumer<WritableMailbox, long[]> command) {
    Copy first = copies.get(0);
    Consumer<WritableMailbox> work =
        open -> {
          first.mailbox().requireNumbering(open.uidValidity(), first.uidValidity());
          command.accept(open, copies.stream().mapToLong(Copy::uid).sorted().toArray());
        };
    return Attempt.of(
        inSeries
            ? () -> imap.changingInSeries(first.mailbox(), target, work)
            : () -> imap.changing(first.mailbox(), work),
        imap.dialect().relaysChanges());
  }

  public Attempt edit(Consumer<MailboxEditor> command) {
    return Attempt.of(() -> imap.editing(command), imap.dialect().relaysChanges());
  }

  /** Stores a message, and gives it as it is then seen: the arrival that {@code isIt}. */
  public Copy append(
      NewMail watch,
      Collection<String> flags,
      Instant arrival,
      byte[] message,
      Predicate<Envelope> isIt) {
    Attempt attempt =
        edit(editor -> editor.append(watch.mailbox().wireName(), flags, arrival, message));
    return attempt.look(() -> watch.find(isIt)).orElseThrow(attempt::failure);
  }
}
