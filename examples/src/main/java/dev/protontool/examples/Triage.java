package dev.protontool.examples;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Mark;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.MessageRefs;
import dev.protontool.mail.Poll;
import dev.protontool.mail.PollResult;
import dev.protontool.mail.Row;
import dev.protontool.safety.Intent;
import java.util.List;
import java.util.function.Consumer;

/**
 * Stars new mail that carries a document. Run it on a timer; the first run only marks the start.
 */
public final class Triage {
  /** With a cursor of its own, which stays put until a batch is committed. */
  private static final Poll INBOX =
      Poll.of(MessageRef.INBOX).withWatcher("triage").withAdvance(false);

  private Triage() {}

  public static void main(String[] args) {
    try (Mail mail = Mail.open()) {
      forEachNew(mail, row -> starIfItHasDocuments(mail, row));
    }
  }

  /** After a crash the unfinished batch comes again, so the work must be safe to repeat. */
  static void forEachNew(Mail mail, Consumer<Row> work) {
    PollResult batch = mail.poll(INBOX);
    while (!batch.messages().isEmpty()) {
      batch.messages().forEach(work);
      batch = mail.poll(INBOX.withCommit(batch.checkpoint()));
    }
  }

  static void starIfItHasDocuments(Mail mail, Row row) {
    if (!row.documents().isEmpty()) {
      MessageRef ref = row.ref();
      MessageRefs refs = new MessageRefs(ref.folder(), List.of(ref.uid()), ref.uidvalidity());
      mail.mark(refs, Mark.STAR, Intent.CONFIRMED);
    }
  }
}
