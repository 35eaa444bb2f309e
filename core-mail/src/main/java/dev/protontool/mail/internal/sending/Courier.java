package dev.protontool.mail.internal.sending;

import dev.protontool.mail.Folder.Kind;
import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.Posted;
import dev.protontool.mail.internal.account.Account;
import dev.protontool.mail.internal.changes.Attempt;
import dev.protontool.mail.internal.changes.NewMail;
import dev.protontool.mail.internal.composing.Composed;
import dev.protontool.mail.internal.envelopes.Envelope;
import dev.protontool.mail.internal.folders.Mailbox;
import dev.protontool.mail.internal.imap.Dropped;
import dev.protontool.mail.internal.imap.Refused;
import dev.protontool.mail.internal.index.Copy;
import dev.protontool.mail.internal.index.Described;
import dev.protontool.mail.internal.index.Visit;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.internal.gate.Permit;
import dev.protontool.safety.internal.outgoing.RecentSends;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** Takes a permitted message to its recipients and to Sent, or to Drafts. */
final class Courier {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(300);

  private final Account account;
  private final Visit visit;

  Courier(Account account, Visit visit) {
    this.account = account;
    this.visit = visit;
  }

  Posted saveDraft(Permit permit, Post post, Mailbox drafts) {
    Composed mail = post.proposal().mail();
    String id = newId(post.proposal());
    new DraftParents(account.state()).remember(id, mail.threading());
    if (!post.proposal().isOwnersDraft()) {
      new OwnDrafts(account.state()).remember(id, mail.subject(), post.reading().body().text());
    }
    Copy saved =
        append(
            permit,
            NewMail.watch(visit, drafts),
            "\\Draft \\Seen",
            id,
            mail.bytes(id, now(), true));
    return new Posted(
        saved.reportIn(visit.call()), false, null, List.of(), post.proposal().warnings());
  }

  Posted send(Permit permit, Post post) {
    Composed mail = post.proposal().mail();
    String id = newId(post.proposal());
    OffsetDateTime date = now();
    Optional<NewMail> sent =
        visit.imap().dialect().filesSentMail()
            ? Optional.empty()
            : Optional.of(NewMail.watch(visit, sentFolder(permit)));
    RecentSends recent = account.guards().recentSends();
    recent.claim(post);
    try {
      account.smtp().send(permit, post.sender(), mail.recipients(), mail.bytes(id, date, false));
    } catch (ToolException e) {
      if (e.code() != ErrorCode.OUTCOME_UNKNOWN) {
        recent.release(post);
      }
      throw e;
    }
    List<String> notes = new ArrayList<>(post.proposal().warnings());
    if (sent.isPresent()
        && !succeeds(() -> fileOnce(permit, sent.get(), id, mail.bytes(id, date, true)))) {
      notes.add("The mail was sent, but its copy was not seen in Sent. Do not send it again.");
    }
    return new Posted(null, true, id, mail.recipients(), notes);
  }

  /** For what follows a send or a save, whose failure must not look like that one's. */
  static boolean succeeds(Runnable afterwards) {
    try {
      afterwards.run();
      return true;
    } catch (ToolException | Refused | Dropped e) {
      return false;
    }
  }

  /** Some providers file the copy themselves, a moment later; nothing in IMAP says which. */
  private void fileOnce(Permit permit, NewMail sent, String id, byte[] message) {
    int looks = account.settings().smtp().isLoopback() ? 2 : 10;
    for (int look = 0; look < looks; look++) {
      LockSupport.parkNanos(look == 0 ? 0 : BETWEEN_LOOKS.toNanos());
      if (arrived(sent, id).isPresent()) {
        return;
      }
    }
    append(permit, sent, "\\Seen", id, message);
  }

  private Copy append(Permit permit, NewMail watch, String flags, String id, byte[] message) {
    Attempt attempt =
        Attempt.of(
            () ->
                visit
                    .imap()
                    .editing(
                        permit,
                        editor -> editor.append(watch.mailbox().wireName(), flags, message)));
    return attempt.look(() -> arrived(watch, id)).orElseThrow(attempt::failure);
  }

  private Mailbox sentFolder(Permit permit) {
    return visit
        .call()
        .folders()
        .withRole(Role.SENT)
        .orElseGet(
            () -> {
              String name =
                  visit.imap().dialect().fullName(Kind.FOLDER, "Sent", visit.call().folders());
              visit.imap().editing(permit, editor -> editor.create(name));
              return visit.imap().folders().find(name);
            });
  }

  private static Optional<Copy> arrived(NewMail watch, String id) {
    return watch.arrivals().stream()
        .filter(message -> id.equals(message.envelope().messageId()))
        .map(Described::copy)
        .findFirst();
  }

  private static String newId(Proposal proposal) {
    String sender = proposal.mail().from().address();
    return (proposal.unsubscribes() ? Envelope.UNSUBSCRIBE_ID : "<")
        + UUID.randomUUID()
        + sender.substring(sender.indexOf('@'))
        + ">";
  }

  private OffsetDateTime now() {
    return OffsetDateTime.now(account.clock());
  }
}
